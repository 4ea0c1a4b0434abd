import { makeRules } from '@raadgever/engine';
import { expect, it } from 'vitest';
import { addTurn, applyRepair, canStepBack, emptyBoard, replaceTurn, statusOf, stepBack } from './board';

const rules = makeRules('lingo');
const empty = emptyBoard(rules);
const turns = [
  { guess: 'kater', result: '!?...' },
  { guess: 'klaas', result: '!.!..' },
];
const played = turns.reduce(addTurn, { ...empty, game: { ...empty.game, start: 'k' } });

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
  const { game } = replaceTurn(played, 0, { guess: 'kater', result: '!!!!!' });
  expect([statusOf(game), game.turns.length]).toEqual(['won', 1]);
});

it('is lost when the guesses run out', () => {
  expect(statusOf(played.game)).toBe('playing');
  expect(statusOf({ ...played.game, rules: { ...rules, maxGuesses: 2 } })).toBe('lost');
});

it('applies a repair to every row that it names', () => {
  const repair = { turn: 2, result: '!.?..', also: [{ turn: 1, result: '!!...' }], count: 1, changes: 2 };
  expect(applyRepair(played, repair).game.turns.map(({ result }) => result)).toEqual(['!!...', '!.?..']);
});
