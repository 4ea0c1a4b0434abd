import {
  type BoardsGame,
  boardsOutcome,
  type BoardsTurn,
  isWin,
  type Mark,
  openBoards,
  type Repair,
  type Rules,
  splitWord,
} from '@raadgever/engine';
import { resultsOfRepair } from '../state/board';

/** One guess with its colours on each board, as far as the player has entered them. */
export interface GridDraft {
  /** Without tiles it follows the suggestion. */
  readonly tiles: readonly string[];
  /** By board, then by position. */
  readonly marks: readonly (readonly (Mark | null)[])[];
  /** The word came whole, so typing starts a new one. */
  readonly picked: boolean;
}

/** All that the player entered for one game of several boards. */
export interface Grid {
  readonly game: BoardsGame;
  readonly draft: GridDraft;
  /** Rows that were played after the one in `draft`, which lacks the colours of a board that was reopened. */
  readonly waiting: readonly BoardsTurn[];
  /** A change to a played row that is not saved yet. It takes the input. */
  readonly correction?: (GridDraft & { readonly row: number }) | undefined;
  /** The game's record in the history. */
  readonly id?: string | undefined;
}

export const EMPTY_DRAFT: GridDraft = { tiles: [], marks: [], picked: false };

export function emptyGrid(rules: Rules, boards: number): Grid {
  return { game: { rules, boards, turns: [] }, draft: EMPTY_DRAFT, waiting: [] };
}

export function draftOf({ guess, results }: BoardsTurn, rules: Rules): GridDraft {
  const marks = results.map((result) => [...(result ?? '')] as Mark[]);
  return { tiles: splitWord(guess, rules), marks, picked: true };
}

/**
 * The grid with these rows. Colours for a board that an earlier row solves go, as do rows after the last board's.
 * The first row without colours for an open board becomes the row in play, and those after it wait.
 */
export function withRows(grid: Grid, rows: readonly BoardsTurn[]): Grid {
  let { game } = emptyGrid(grid.game.rules, grid.game.boards);
  for (const [index, row] of rows.entries()) {
    if (boardsOutcome(game) !== 'playing') break;
    const open = openBoards(game);
    if (open.some((board) => !row.results[board])) {
      const waiting = rows.slice(index + 1);
      return { ...grid, game, draft: draftOf(row, game.rules), waiting, correction: undefined };
    }
    const results = Array.from({ length: game.boards }, (_, at) =>
      open.includes(at) ? row.results[at]! : null,
    );
    game = { ...game, turns: [...game.turns, { guess: row.guess, results }] };
  }
  return { ...grid, game, correction: undefined };
}

export function addRow(grid: Grid, row: BoardsTurn): Grid {
  return withRows({ ...grid, draft: EMPTY_DRAFT, waiting: [] }, [...grid.game.turns, row, ...grid.waiting]);
}

export function replaceRow(grid: Grid, index: number, row: BoardsTurn | undefined): Grid {
  return withRows(grid, grid.game.turns.toSpliced(index, 1, ...(row ? [row] : [])));
}

export function repairBoard(grid: Grid, board: number, repair: Repair): Grid {
  const repaired = resultsOfRepair(repair);
  const rows = grid.game.turns.map(({ guess, results }, row) => ({
    guess,
    results: results.with(board, repaired.get(row) ?? results[board]!),
  }));
  return withRows(grid, rows);
}

export function canStepBack({ game, draft, correction }: Grid): boolean {
  return game.turns.length + draft.tiles.length > 0 || correction !== undefined;
}

/** Drops the correction, or else the row in play, or else takes the last row back into play. */
export function stepBack(grid: Grid): Grid {
  const { game, draft, correction } = grid;
  const last = game.turns.at(-1);
  if (correction) return { ...grid, correction: undefined };
  if (!last || (draft.tiles.length > 0 && boardsOutcome(game) === 'playing')) {
    return { ...grid, draft: EMPTY_DRAFT, waiting: [] };
  }
  return { ...grid, game: { ...game, turns: game.turns.slice(0, -1) }, draft: draftOf(last, game.rules) };
}

/** The row that solved a board, or -1. */
export function winningRow({ turns }: BoardsGame, board: number): number {
  return turns.findIndex(({ results }) => isWin(results[board] ?? ''));
}
