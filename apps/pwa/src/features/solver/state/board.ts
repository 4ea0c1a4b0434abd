import {
  checkGuess,
  type Game,
  isWin,
  joinTiles,
  type Mark,
  type Outcome,
  outcomeOf,
  type Repair,
  splitWord,
  type Turn,
} from '@raadgever/engine';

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
  /** Changes to played rows that are not saved yet, by row. */
  readonly corrections?: readonly (Draft | null)[] | undefined;
  /** The row whose correction takes the input. */
  readonly editing?: number | undefined;
  /** The player ended the game with guesses to spare. */
  readonly stopped?: boolean | undefined;
  /** The word of a lost game, once the player has named it. */
  readonly answer?: string | undefined;
  /** The game's record in the history. */
  readonly id?: string | undefined;
}

/** What a tap makes of a colour. */
export const NEXT_MARK = { '.': '?', '?': '!', '!': '.' } as const;

const EMPTY_DRAFT: Draft = { tiles: [], marks: [], picked: false };

export function emptyBoard(rules: Game['rules']): Board {
  return { game: { rules, turns: [] }, draft: EMPTY_DRAFT, pasted: [] };
}

/** A game that was stopped counts as lost. */
export function statusOf({ game, stopped }: Pick<Board, 'game' | 'stopped'>): Outcome {
  return stopped ? 'lost' : outcomeOf(game.turns, game.rules.maxGuesses);
}

/** A played row that the rules do not allow. `cause` is the engine's coded error. */
export class BrokenRow extends Error {
  constructor(
    readonly row: number,
    cause: unknown,
  ) {
    super(`Row ${row + 1} breaks the rules.`, { cause });
  }
}

/** Bonus letters are left out, since they came after some of the rows. */
export function findBrokenRow({ rules, start, turns }: Game): BrokenRow | undefined {
  for (const [row, { guess }] of turns.entries()) {
    try {
      checkGuess({ rules, start, turns: turns.slice(0, row) }, guess);
    } catch (error) {
      return new BrokenRow(row, error);
    }
  }
  return undefined;
}

/**
 * The board under rules that the player chose in mid-game. A won game stays as it was played. A mode that the
 * rows have already broken cannot hold for this game, which then gets the strictest one that can.
 */
export function withRules(board: Board, rules: Game['rules']): Board {
  const played = board.game.rules;
  if (statusOf(board) === 'won') return board;
  const isSameMode = played.hard === rules.hard && played.strict === rules.strict;
  const modes = [rules, { ...rules, strict: undefined }, { ...rules, strict: undefined, hard: false }];
  const games = modes.map((mode) => ({ ...board.game, rules: mode }));
  return { ...board, game: games.find((game) => isSameMode || !findBrokenRow(game)) ?? board.game };
}

export function draftOfTurn({ guess, result }: Turn, { rules }: Game): Draft {
  return { tiles: splitWord(guess, rules), marks: [...result] as Mark[], picked: true };
}

export function withStart(board: Board, start: string | undefined): Board {
  return { ...board, game: { ...board.game, start }, draft: EMPTY_DRAFT };
}

/** Rows after a winning one cannot have been played, and go. Open corrections stay with their unchanged rows. */
export function withTurns(board: Board, all: readonly Turn[]): Board {
  const turns = all.slice(0, all.findIndex(({ result }) => isWin(result)) + 1 || all.length);
  const corrections = turns.map((turn) => board.corrections?.[board.game.turns.indexOf(turn)] ?? null);
  const editing = corrections.findIndex(Boolean);
  const changed = { ...board, game: { ...board.game, turns }, answer: undefined, stopped: undefined };
  return editing < 0 ? dropCorrections(changed) : { ...changed, corrections, editing };
}

export function addTurn(board: Board, turn: Turn): Board {
  const { turns } = board.game;
  const pasted = board.pasted.map((result, row) => (row > turns.length ? result : null));
  return { ...withTurns(board, [...turns, turn]), draft: EMPTY_DRAFT, pasted };
}

function turnOfDraft({ tiles, marks }: Draft, { rules }: Game): Turn {
  return { guess: joinTiles(tiles, rules), result: marks.map((mark) => mark ?? '.').join('') };
}

/** The rows whose correction differs from what was played. */
export function correctedRows({ game, corrections = [] }: Board): number[] {
  return [...game.turns.keys()].filter((row) => {
    const [draft, played] = [corrections[row], game.turns[row]!];
    const turn = draft && turnOfDraft(draft, game);
    return turn && (turn.guess !== played.guess || turn.result !== played.result);
  });
}

/** Sends the input to a played row. Corrections to other rows stay, and are saved together with it. */
export function openRow(board: Board, row: number, draft?: Draft): Board {
  const { game, corrections = [] } = board;
  const changed = correctedRows(board);
  if (!game.turns[row]) return board;
  return {
    ...board,
    editing: row,
    corrections: game.turns.map((turn, index) => {
      if (index === row) return draft ?? corrections[row] ?? draftOfTurn(turn, game);
      return changed.includes(index) ? corrections[index]! : null;
    }),
  };
}

export function dropCorrections(board: Board): Board {
  return { ...board, corrections: undefined, editing: undefined };
}

/** Every correction must be a full row. */
export function saveCorrections(board: Board): Board {
  const { game, corrections = [] } = board;
  const turns = game.turns.map((turn, row) =>
    corrections[row] ? turnOfDraft(corrections[row], game) : turn,
  );
  return withTurns(dropCorrections(board), turns);
}

export function removeTurn(board: Board, row: number): Board {
  const turns = board.game.turns.filter((_, index) => index !== row);
  return { ...withTurns(board, turns), pasted: board.pasted.filter((_, index) => index !== row) };
}

/** The colours that a repair gives, by row. */
export function resultsOfRepair(repair: Repair): Map<number, string> {
  return new Map([repair, ...(repair.also ?? [])].map(({ turn, result }) => [turn - 1, result]));
}

export function repairTurns(turns: readonly Turn[], repair: Repair): Turn[] {
  const results = resultsOfRepair(repair);
  return turns.map((turn, row) => (results.has(row) ? { ...turn, result: results.get(row)! } : turn));
}

export function applyRepair(board: Board, repair: Repair): Board {
  return withTurns(board, repairTurns(board.game.turns, repair));
}

export function canStepBack({ game, draft, pasted }: Board): boolean {
  return draft.tiles.length + game.turns.length > 0 || game.start !== undefined || pasted.some(Boolean);
}

/** Clears the row in play; failing that reopens the last row; failing that forgets the first letter. */
export function stepBack(board: Board): Board {
  const { game, draft, pasted } = board;
  if (board.stopped) return withTurns(board, game.turns);
  const last = game.turns.at(-1);
  const hasInput = draft.tiles.length > 0 || pasted.some(Boolean);
  if (hasInput && statusOf(board) === 'playing') return { ...board, draft: EMPTY_DRAFT, pasted: [] };
  if (!last) return emptyBoard(game.rules);
  return { ...withTurns(board, game.turns.slice(0, -1)), draft: draftOfTurn(last, game) };
}
