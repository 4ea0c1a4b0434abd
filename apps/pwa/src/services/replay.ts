// A game of the history as the coach sees it, and the solver's own way through it.
import {
  type BoardsAdvice,
  type BoardsGame,
  boardsOf,
  boardsOutcome,
  judgeBoards,
  type KnownTile,
  oneBoard,
  type Prior,
  type Solver,
  splitWord,
} from '@raadgever/engine';
import type { GameRecord } from './history';
import { choiceOfRecord, isFromElsewhere } from './history-filter';
import { priorFor } from './list-edits';
import { without } from './list-edits-document';

/** One a board, where they were named. */
export function namedAnswers({ answer, answers }: GameRecord): readonly (string | null)[] | undefined {
  return answers ?? (answer === undefined ? undefined : [answer]);
}

/** The real game's answers say nothing of a secret picked here, and no answer was past before its own game. */
function priorOfRecord(record: GameRecord): Prior {
  if (!isFromElsewhere(record)) return {};
  const prior = priorFor(choiceOfRecord(record));
  const guessed = record.game.turns.map(({ guess }) => guess).slice(record.boards ? 0 : -1);
  const own = namedAnswers(record)?.filter((word) => word !== null) ?? guessed;
  return prior.past ? { ...prior, past: without(prior.past, own) } : prior;
}

export function gameOfRecord(record: GameRecord): BoardsGame {
  return { ...(record.boards ?? oneBoard(record.game)), prior: priorOfRecord(record) };
}

/** The game as it stood before a turn. As in the review, a bonus letter counts once every guess has it. */
export function gameBefore(game: BoardsGame, played: number): BoardsGame {
  const { rules, turns, start, known } = game;
  const isInPlace = ({ position, tile }: KnownTile): boolean =>
    turns.slice(played).every(({ guess }) => splitWord(guess, rules)[position] === tile);
  const [first] = turns;
  const shown =
    rules.firstTileGiven && first?.results[0]?.[0] === '!' ? splitWord(first.guess, rules)[0] : undefined;
  return { ...game, turns: turns.slice(0, played), start: start ?? shown, known: known?.filter(isInPlace) };
}

export interface Move {
  /** Its first suggestion was played. */
  readonly advice: BoardsAdvice;
  /** The game after the move. */
  readonly game: BoardsGame;
  /** For each board, the words that fit after it, likeliest first, and how many of those are likely. */
  readonly left: readonly { readonly words: readonly string[]; readonly likely: number }[];
}

interface PlayOptions {
  readonly signal: AbortSignal;
  readonly top: number;
  /** The bonus letters that are known after this many turns. */
  readonly knownAfter?: (turns: number) => BoardsGame['known'];
  /** Gets the moves so far. */
  readonly onMoves?: (moves: readonly Move[]) => void;
}

/** Lets the solver play on to the end. It sees only the colours, never the secrets. */
export async function playSecrets(
  solver: Solver,
  from: BoardsGame,
  secrets: readonly string[],
  { signal, top, knownAfter, onMoves }: PlayOptions,
): Promise<readonly Move[]> {
  let moves: readonly Move[] = [];
  for (let game = from; boardsOutcome(game) === 'playing';) {
    const advice = await solver.suggestBoards(game, { signal, top });
    const guess = advice.suggestions[0]?.word;
    if (guess === undefined) break;
    game = { ...game, turns: [...game.turns, judgeBoards(game, guess, secrets)] };
    const left = await Promise.all(boardsOf(game).map((board) => solver.candidates(board)));
    moves = [...moves, { advice, game, left }];
    onMoves?.(moves);
    if (knownAfter) game = { ...game, known: knownAfter(game.turns.length) };
  }
  return moves;
}
