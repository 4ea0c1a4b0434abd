// What one board and several have in common, so that the screens need not tell them apart.
import { boardOf, boardsOutcome, type Game, type Outcome, type WordList } from '@raadgever/engine';
import {
  boardsGameOf,
  type BoardsRound,
  gameOf,
  playBoardsGuess,
  playGuess,
  restoreBoardsRound,
  restoreRound,
  type Round,
  statusOf,
} from '@raadgever/engine/play';

export type AnyRound = Round | BoardsRound;

interface Played {
  readonly round: AnyRound;
  readonly gaveUp?: boolean;
}

export function hasBoards(round: AnyRound): round is BoardsRound {
  return 'secrets' in round;
}

export function secretsOf(round: AnyRound): readonly string[] {
  return hasBoards(round) ? round.secrets : [round.secret];
}

/** Each board as a game of its own. */
export function gamesOf(round: AnyRound): Game[] {
  if (!hasBoards(round)) return [gameOf(round)];
  const game = boardsGameOf(round);
  return round.secrets.map((_, board) => boardOf(game, board));
}

export function isFirstGuessGiven(round: AnyRound): boolean {
  return !hasBoards(round) && round.firstGuessGiven;
}

export function withGuess(round: AnyRound, guess: string, list: WordList): AnyRound {
  return hasBoards(round) ? playBoardsGuess(round, guess, list) : playGuess(round, guess, list);
}

export function restoreAny(saved: unknown): AnyRound {
  return hasBoards(Object(saved)) ? restoreBoardsRound(saved) : restoreRound(saved);
}

export function endingOf({ round, gaveUp }: Played): Outcome {
  if (gaveUp) return 'lost';
  return hasBoards(round) ? boardsOutcome(boardsGameOf(round)) : statusOf(round);
}

/** Whether the player has made a guess of their own. */
export function isBegun({ round }: Played): boolean {
  return round.guesses.length > (isFirstGuessGiven(round) ? 1 : 0);
}

export function isUnderWay<Saved extends Played>(game: Saved | undefined): game is Saved {
  return game !== undefined && isBegun(game) && endingOf(game) === 'playing';
}
