import { isWin } from './result.js';
import type { Turn } from './types.js';

export type Outcome = 'playing' | 'won' | 'lost';

/** A game is lost once the guesses that its rules allow have all missed, whatever is played after that. */
export function outcomeOf(turns: readonly Pick<Turn, 'result'>[], maxGuesses: number): Outcome {
  if (turns.slice(0, maxGuesses).some(({ result }) => isWin(result))) return 'won';
  return turns.length >= maxGuesses ? 'lost' : 'playing';
}
