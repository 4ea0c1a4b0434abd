import { checkGuess, type Game, type Mark, type Repair, splitWord, type Turn } from '@raadgever/engine';

/** The row in play, as far as the player has entered it. Without tiles it follows the suggestion. */
export interface Draft {
  readonly tiles: readonly string[];
  readonly marks: readonly (Mark | null)[];
  /** The word came whole, as a suggestion or from a list, so typing starts a new one. */
  readonly picked: boolean;
}

/** All that the player entered for one game. */
export interface Board {
  readonly game: Game;
  readonly draft: Draft;
  /** Pasted colours by row, for rows that are still to be played. */
  readonly pasted: readonly (string | null)[];
  /** The word of a lost game, once the player has named it. */
  readonly answer?: string | undefined;
  /** The game's record in the history. */
  readonly id?: string | undefined;
}

export type Status = 'playing' | 'won' | 'lost';

const EMPTY_DRAFT: Draft = { tiles: [], marks: [], picked: false };

export function emptyBoard(rules: Game['rules']): Board {
  return { game: { rules, turns: [] }, draft: EMPTY_DRAFT, pasted: [] };
}

function isWin({ result }: Turn): boolean {
  return /^!+$/.test(result);
}

export function statusOf({ rules, turns }: Game): Status {
  if (turns.some(isWin)) return 'won';
  return turns.length >= rules.maxGuesses ? 'lost' : 'playing';
}

/** Throws the engine's coded error unless every row obeys the rules. */
export function checkGame(game: Game): void {
  const last = game.turns.at(-1);
  if (last) checkGuess({ ...game, turns: game.turns.slice(0, -1) }, last.guess);
}

export function draftOfTurn({ guess, result }: Turn, { rules }: Game): Draft {
  return { tiles: splitWord(guess, rules), marks: [...result] as Mark[], picked: true };
}

export function withStart(board: Board, start: string | undefined): Board {
  return { ...board, game: { ...board.game, start }, draft: EMPTY_DRAFT };
}

/** Rows after a winning one cannot have been played, and go. */
function withTurns(board: Board, turns: readonly Turn[]): Board {
  const end = turns.findIndex(isWin) + 1 || turns.length;
  return { ...board, game: { ...board.game, turns: turns.slice(0, end) }, answer: undefined };
}

export function addTurn(board: Board, turn: Turn): Board {
  const { turns } = board.game;
  const pasted = board.pasted.map((result, row) => (row > turns.length ? result : null));
  return { ...withTurns(board, [...turns, turn]), draft: EMPTY_DRAFT, pasted };
}

export function replaceTurn(board: Board, row: number, turn: Turn): Board {
  return withTurns(
    board,
    board.game.turns.map((old, index) => (index === row ? turn : old)),
  );
}

export function removeTurn(board: Board, row: number): Board {
  const turns = board.game.turns.filter((_, index) => index !== row);
  return { ...withTurns(board, turns), pasted: board.pasted.filter((_, index) => index !== row) };
}

/** The colours that a repair gives, by row. */
export function resultsOfRepair(repair: Repair): Map<number, string> {
  return new Map([repair, ...(repair.also ?? [])].map(({ turn, result }) => [turn - 1, result]));
}

export function applyRepair(board: Board, repair: Repair): Board {
  const results = resultsOfRepair(repair);
  return withTurns(
    board,
    board.game.turns.map((turn, row) => ({ ...turn, result: results.get(row) ?? turn.result })),
  );
}

export function canStepBack({ game, draft, pasted }: Board): boolean {
  return draft.tiles.length + game.turns.length > 0 || game.start !== undefined || pasted.some(Boolean);
}

/** Clears the row in play; failing that reopens the last row; failing that forgets the first letter. */
export function stepBack(board: Board): Board {
  const { game, draft, pasted } = board;
  const last = game.turns.at(-1);
  const hasInput = draft.tiles.length > 0 || pasted.some(Boolean);
  if (hasInput && statusOf(game) === 'playing') return { ...board, draft: EMPTY_DRAFT, pasted: [] };
  if (!last) return emptyBoard(game.rules);
  return { ...withTurns(board, game.turns.slice(0, -1)), draft: draftOfTurn(last, game) };
}
