import type { Problem, WordSet } from '../kernel/types.js';
import { tileCountOf } from '../model/alphabet.js';
import { countColoured } from '../model/hard-mode.js';
import { LIMITS } from '../model/limits.js';
import type { Position } from '../model/position.js';
import { tileAt } from '../model/tiles.js';

/** A position with its possible answers: at least one, heaviest first. */
export interface Situation {
  readonly position: Position;
  readonly set: WordSet;
}

export function guessesLeft({ rules, turns }: Position): number {
  return rules.maxGuesses - turns.length;
}

/** A game past its limit is lost already, and is played on for the fewest guesses. */
export function problemOf({ position, set }: Situation): Problem {
  const { hard } = position.rules;
  const least = new Array<number>(tileCountOf(position.rules)).fill(0);
  let fixed = position.start === undefined ? 0 : 1;
  for (const turn of hard ? position.turns : []) {
    [...turn.guess].forEach((key, at) => {
      const tile = tileAt(key, 0);
      least[tile] = Math.max(least[tile]!, countColoured(turn, key));
      if (turn.result[at] === '!') fixed |= 1 << at;
    });
  }
  if (hard) for (const known of position.known) fixed |= 1 << known.position;
  const left = guessesLeft(position);
  return { set, left: left > 0 ? left : LIMITS.turns, hard, least, fixed };
}

/** With two words, or one guess, nothing beats playing the likeliest word. */
export function isPlain({ position, set }: Situation): boolean {
  return set.length <= 2 || guessesLeft(position) === 1;
}
