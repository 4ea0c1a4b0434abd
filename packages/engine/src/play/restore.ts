import { RaadgeverError } from '../model/errors.js';
import { checkRules } from '../model/rules.js';
import { parseKey, spell } from '../model/tiles.js';
import { appendGuess, type Round } from './round.js';

function damaged(cause: string): RaadgeverError {
  return new RaadgeverError('bad-save', `The saved round is damaged. ${cause}`);
}

/** Checks a round that was stored, by playing it again. Throws `bad-save` when it is damaged. */
export function restoreRound(saved: unknown): Round {
  if (typeof saved !== 'object' || saved === null) throw damaged('It is not an object.');
  const { version, rules, secret, guesses, firstGuessGiven } = saved as Round;
  if (version !== 1) throw damaged('Its version is unknown.');
  if (!Array.isArray(guesses) || typeof firstGuessGiven !== 'boolean') throw damaged('A field is missing.');
  if (firstGuessGiven && guesses.length === 0) throw damaged('Its given first guess is missing.');
  try {
    const checked = checkRules(rules);
    const word = spell(parseKey(secret, checked), checked);
    let round: Round = { version, rules: checked, secret: word, guesses: [], firstGuessGiven };
    for (const guess of guesses) round = appendGuess(round, guess);
    return round;
  } catch (error) {
    throw error instanceof RaadgeverError ? damaged(error.message) : error;
  }
}
