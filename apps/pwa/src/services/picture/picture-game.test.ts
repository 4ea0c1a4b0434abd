import { checkBoardsGame, makeRules } from '@raadgever/engine';
import { expect, test } from 'vitest';
import { oneBoardOf, pictureGameOf, severalBoardsOf } from './picture-game';

/** Boards between bars. A star marks a row that is not sure. */
function read(text: string, preset: 'wordle' | 'lingo' = 'wordle', hard = false) {
  const boards = text.split(' | ').map((board) =>
    board.split(' ').map((row) => {
      const [guess, result] = row.replace('*', '').split('=') as [string, string];
      return { guess, result, ...(row.endsWith('*') && { part: {} as ImageData }) };
    }),
  );
  return pictureGameOf(
    { length: boards[0]![0]!.result.length, boards },
    { preset, rules: makeRules(preset, { hard }) },
  );
}

test('a length that the chosen game lacks makes it a custom game', () => {
  expect(read('bakten=!!?.!!', 'lingo').choice).toMatchObject({ preset: 'lingo', rules: { length: 6 } });
  expect(read('banana=!!?.!!').choice).toMatchObject({
    preset: 'custom',
    rules: { length: 6, language: 'en' },
  });
});

test('the first row gives the first letter, and hard mode is not assumed', () => {
  expect(oneBoardOf(read('ijzers=!....', 'lingo', true))).toMatchObject({
    start: 'ij',
    rules: { hard: false },
  });
});

test('two boards are one game, in which a clear guess mends an unclear one and a solved board has no result', () => {
  const picture = read('crane=!!!!! | crahe=..?..* moist=?....');
  expect(picture.choice.boards).toBe(2);
  expect(checkBoardsGame(severalBoardsOf(picture)).turns).toEqual([
    { guess: 'crane', results: ['!!!!!', '..?..'] },
    { guess: 'moist', results: [null, '?....'] },
  ]);
});

test.each([
  ['different guesses', 'crane=..?.. | moist=?....', 'wordle'],
  ['three boards', 'crane=..?.. | crane=?.... | crane=.....', 'wordle'],
  ['a given first letter', 'kater=!.... | kater=!?...', 'lingo'],
] as const)('with %s, only the first board is taken', (_, text, preset) => {
  const { boards, choice, hasOthers } = read(text, preset);
  expect([boards.length, choice.boards, hasOthers]).toEqual([1, undefined, true]);
});
