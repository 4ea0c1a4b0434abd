import { describeSpelling, haveSameTiles } from '../model/alphabet.js';
import { RaadgeverError, refuseField } from '../model/errors.js';
import { LIMITS } from '../model/limits.js';
import { parseGame, type Position } from '../model/position.js';
import type { Game, WordList } from '../model/types.js';
import type { Method, Strategy } from '../strategies/strategy.js';
import type { SearchOptions } from './types.js';

const STRATEGIES: readonly Strategy[] = ['tally', 'entropy', 'best', 'exact'];
export const MOST_SUGGESTIONS = 50;

export function parseGameFor(list: WordList, game: Game): Position {
  const position = parseGame(game);
  const { rules } = position;
  if (rules.length === list.length && haveSameTiles(rules, list)) return position;
  const message = `The game has ${describeSpelling(rules)}, but the solver's list has ${describeSpelling(list)}.`;
  throw new RaadgeverError('list-mismatch', message);
}

export function parseMethod(options: SearchOptions): Method {
  if (typeof options !== 'object' || options === null) refuseField('options', 'an object', options);
  const { strategy = 'best', effort = 1, signal } = options;
  if (!STRATEGIES.includes(strategy)) refuseField('strategy', `one of ${STRATEGIES.join(', ')}`, strategy);
  if (!Number.isFinite(effort) || effort <= 0) refuseField('effort', 'a number above 0', effort);
  if (signal !== undefined && typeof signal?.aborted !== 'boolean')
    refuseField('signal', 'an AbortSignal', signal);
  return { strategy, effort };
}

export function parseTop(top = 5): number {
  if (Number.isInteger(top) && top >= 1 && top <= MOST_SUGGESTIONS) return top;
  return refuseField('top', `a whole number from 1 to ${MOST_SUGGESTIONS}`, top);
}

export function checkWordArray(field: string, words: readonly string[], most: number = LIMITS.words): void {
  if (!Array.isArray(words) || words.length > most)
    refuseField(field, `an array of at most ${most} words`, words);
}
