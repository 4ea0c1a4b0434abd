import { type BoardsGame, boardsOutcome, boardsRules, type BoardsTurn } from '@raadgever/engine';
import { computed } from 'vue';
import { type GameChoice, gameChoice } from '@/services/game-choice';
import { newId, recordBoardsGame, removeGame } from '@/services/history';
import { gridKeyOf, solverGrids } from './documents';
import { emptyGrid, type Grid, withRows } from './grid';

/** The screen for several boards outlives, for a moment, a choice of one. */
function gridOf({ preset, rules, boards = 2 }: GameChoice, grids = solverGrids.value): Grid {
  const empty = emptyGrid(boardsRules({ ...rules, firstTileGiven: false }, boards), boards);
  const found = grids.find((other) => gridKeyOf(other) === gridKeyOf({ preset, ...empty }));
  return found ? { ...found, game: { ...found.game, rules: empty.game.rules } } : empty;
}

export const grid = computed(() => gridOf(gameChoice.value));

/** The same object for as long as the game is the same, so that a keystroke recomputes nothing of it. */
export const boardsGame = computed<BoardsGame>((last) => {
  const { game } = grid.value;
  return last && JSON.stringify(last) === JSON.stringify(game) ? last : game;
});

export const outcome = computed(() => boardsOutcome(boardsGame.value));

function store(choice: GameChoice, change: (grid: Grid) => Grid): void {
  solverGrids.update((grids) => {
    const changed = { ...change(gridOf(choice, grids)), preset: choice.preset };
    return [changed, ...grids.filter((other) => gridKeyOf(other) !== gridKeyOf(changed))];
  });
}

/** A finished game is in the history, and leaves it again when it is reopened. */
function storeWithHistory(choice: GameChoice, change: (grid: Grid) => Grid): void {
  store(choice, change);
  const { game, id } = gridOf(choice);
  const recorded = boardsOutcome(game) === 'playing' ? undefined : (id ?? newId());
  if (recorded)
    recordBoardsGame({ id: recorded, kind: 'solved', preset: choice.preset, boards: game, helped: true });
  else if (id) removeGame(id);
  if (recorded !== id) store(choice, (old) => ({ ...old, id: recorded }));
}

/** For changes to what is being entered, which leave the game as it is. */
export function changeEntry(change: (grid: Grid) => Grid): void {
  store(gameChoice.value, change);
}

/** Returns a function that undoes the change. */
export function changeGrid(change: (grid: Grid) => Grid): () => void {
  const [choice, before] = [gameChoice.value, grid.value];
  storeWithHistory(choice, change);
  return () => {
    const { id } = gridOf(choice);
    if (id && before.id && id !== before.id) removeGame(id);
    storeWithHistory(choice, () => ({ ...before, correction: undefined, id: before.id ?? id }));
  };
}

/** Starts a game of the chosen kind with these rows, and returns the undo. A finished game stays in the history. */
export function replaceTurns(turns: readonly BoardsTurn[]): () => void {
  return changeGrid(({ game }) => withRows(emptyGrid(game.rules, game.boards), turns));
}
