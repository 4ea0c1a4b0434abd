import { makeRules } from '@raadgever/engine';
import { expect, it } from 'vitest';
import {
  addTurn,
  applyRepair,
  type Board,
  canStepBack,
  correctedRows,
  draftOfTurn,
  emptyBoard,
  findBrokenRow,
  openRow,
  removeTurn,
  saveCorrections,
  statusOf,
  stepBack,
  withRules,
} from './board';

const rules = makeRules('lingo');
const empty = emptyBoard(rules);
const turns = [
  { guess: 'kater', result: '!?...' },
  { guess: 'klaas', result: '!.!..' },
];
const played = turns.reduce(addTurn, { ...empty, game: { ...empty.game, start: 'k' } });

const correct = (board: Board, row: number, guess: string, result: string) =>
  openRow(board, row, draftOfTurn({ guess, result }, board.game));

it('steps back through every entry to an empty board', () => {
  const steps = [];
  for (let board = played; canStepBack(board);) {
    board = stepBack(board);
    steps.push([
      board.game.start,
      board.game.turns.length,
      board.draft.tiles.join(''),
      board.draft.marks.join(''),
    ]);
  }
  expect(steps).toEqual([
    ['k', 1, 'klaas', '!.!..'],
    ['k', 1, '', ''],
    ['k', 0, 'kater', '!?...'],
    ['k', 0, '', ''],
    [undefined, 0, '', ''],
  ]);
});

it('drops the rows after one that is changed into a win', () => {
  const { game } = saveCorrections(correct(played, 0, 'kater', '!!!!!'));
  expect([statusOf({ game }), game.turns.length]).toEqual(['won', 1]);
});

it('is lost when the guesses run out', () => {
  expect(statusOf(played)).toBe('playing');
  expect(statusOf(withRules(played, { ...rules, maxGuesses: 2 }))).toBe('lost');
});

it('applies a repair to every row that it names', () => {
  const repair = { turn: 2, result: '!.?..', also: [{ turn: 1, result: '!!...' }], count: 1, changes: 2 };
  expect(applyRepair(played, repair).game.turns.map(({ result }) => result)).toEqual(['!!...', '!.?..']);
});

it('keeps the corrections of several rows until they are saved', () => {
  const both = correct(correct(played, 0, 'kater', '!?..!'), 1, 'klaar', '!.!.!');
  expect(correctedRows(both)).toEqual([0, 1]);
  expect(saveCorrections(both).game.turns).toEqual([
    { guess: 'kater', result: '!?..!' },
    { guess: 'klaar', result: '!.!.!' },
  ]);
  expect(saveCorrections(removeTurn(both, 0)).game.turns).toEqual([{ guess: 'klaar', result: '!.!.!' }]);
  expect(correctedRows(openRow(openRow(played, 0), 1))).toEqual([]);
});

it('names the later row that a correction makes illegal', () => {
  const hard = withRules(played, { ...rules, hard: true });
  expect(findBrokenRow({ ...hard.game, known: [{ position: 4, tile: 'k' }] })).toBeUndefined();
  const broken = findBrokenRow(saveCorrections(correct(hard, 0, 'kater', '!?..!')).game);
  expect(broken).toMatchObject({ row: 1, cause: { code: 'hard-mode' } });
});

it('keeps its rows in another mode, under the strictest one that they obey', () => {
  const strict = { ...rules, hard: true, strict: true };
  const modeOf = ({ game }: Board) => [game.turns.length, game.rules.hard, game.rules.strict];
  const turn = (guess: string) => addTurn(played, { guess, result: '!....' });
  expect(modeOf(withRules(removeTurn(played, 1), strict))).toEqual([1, true, true]);
  expect(modeOf(withRules(turn('kraan'), strict))).toEqual([3, true, undefined]);
  expect(modeOf(withRules(turn('koken'), strict))).toEqual([3, false, undefined]);
});

it('stays won when the guesses are lowered, and reopens a stopped game with one step', () => {
  const won = addTurn(played, { guess: 'kwaad', result: '!!!!!' });
  expect(statusOf(withRules(won, { ...rules, maxGuesses: 2 }))).toBe('won');
  const stopped = { ...played, stopped: true };
  expect([statusOf(stopped), statusOf(stepBack(stopped))]).toEqual(['lost', 'playing']);
  expect(stepBack(stopped).game).toEqual(played.game);
});
