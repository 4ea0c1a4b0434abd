import { inOrder } from '../model/judge.js';
import type { Position } from '../model/position.js';
import { findRepairs } from '../model/repairs.js';
import { tablesOf } from '../model/tables.js';
import { type Key, spell } from '../model/tiles.js';
import type { Lexicon } from '../strategies/lexicon.js';
import type { Situation } from '../strategies/situation.js';
import type { Candidates, Group } from './types.js';

/** The set may be empty. */
export function situationOf(lexicon: Lexicon, position: Position): Situation {
  return { position, set: lexicon.heaviestFirst(lexicon.remaining(tablesOf(position))) };
}

export function listCandidates(lexicon: Lexicon, position: Position): Candidates {
  const { keys, weights, list } = lexicon;
  const tables = tablesOf(position);
  const set = lexicon.remaining(tables);
  const total = lexicon.weightOf(set);
  const unlisted = position.turns.map(({ guess }) => guess).filter((key) => lexicon.find(key) === undefined);
  return {
    words: Array.from(set, (word) => lexicon.spell(word)),
    chances: Array.from(set, (word) => weights[word]! / total),
    repairs:
      set.length > 0
        ? []
        : findRepairs(
            position,
            keys.filter((_, word) => weights[word]! > 0),
          ),
    tables,
    unlisted: [...new Set(unlisted)].map((key) => spell(key, list)),
  };
}

export function listGroups(lexicon: Lexicon, position: Position, guess: Key): Group[] {
  const whole = situationOf(lexicon, position).set;
  const total = lexicon.weightOf(whole);
  return lexicon
    .split(guess, whole)
    .map(({ result, set }) => ({
      result: inOrder({ guess, result }, position.rules.yellows),
      words: Array.from(set, (word) => lexicon.spell(word)),
      chance: lexicon.weightOf(set) / total,
    }))
    .sort((a, b) => b.words.length - a.words.length || b.chance - a.chance);
}
