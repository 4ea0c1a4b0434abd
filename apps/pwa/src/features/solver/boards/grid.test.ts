import { boardsRules, checkBoardsGame, makeRules } from '@raadgever/engine';
import { expect, it } from 'vitest';
import { addRow, canStepBack, emptyGrid, repairBoard, replaceRow, stepBack } from './grid';

const row = (guess: string, ...results: (string | null)[]) => ({ guess, results });
const rows = [row('toren', '!!!!!', '.....'), row('klaas', null, '..!..'), row('blaag', null, '..!.!')];
const played = rows.reduce(addRow, emptyGrid(boardsRules(makeRules('woordle'), 2), 2));

it('asks again for the colours of a board that was not solved after all, and keeps the others', () => {
  const reopened = replaceRow(played, 0, row('toren', '!!!!.', '.....'));
  expect(reopened.game.turns).toHaveLength(1);
  expect([reopened.draft.tiles.join(''), reopened.draft.marks[1]!.join('')]).toEqual(['klaas', '..!..']);
  const next = addRow(reopened, row('klaas', '....!', '..!..'));
  expect([next.draft.tiles.join(''), next.draft.marks[1]!.join(''), next.waiting]).toEqual([
    'blaag',
    '..!.!',
    [],
  ]);
});

it('drops the later colours of a board that a repair solves', () => {
  const { game } = repairBoard(played, 1, { turn: 2, result: '!!!!!', count: 1, changes: 4 });
  expect(checkBoardsGame(game).turns).toEqual([rows[0], row('klaas', null, '!!!!!')]);
});

it('steps back through every entry to an empty grid', () => {
  const steps = [];
  for (let grid = played; canStepBack(grid);) {
    grid = stepBack(grid);
    steps.push(`${grid.game.turns.length}${grid.draft.tiles.join('')}`);
  }
  expect(steps).toEqual(['2blaag', '2', '1klaas', '1', '0toren', '0']);
});
