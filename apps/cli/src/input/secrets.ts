import { LIMITS, type WordList } from '@raadgever/engine';
import { notice } from '../output/streams.js';

/** A secret outside --answers can only be found, without being given away, if every playable word is possible. */
export function allowing(secrets: readonly string[], list: WordList): WordList {
  const guessesOnly = new Set(list.entries.filter(({ weight }) => weight === 0).map(({ word }) => word));
  if (!secrets.some((secret) => guessesOnly.has(secret))) return list;
  notice('Some secrets are not among the answers, so every other playable word counts as an unlikely one.');
  const scale = Math.floor(
    LIMITS.weight / list.entries.reduce((most, { weight }) => Math.max(most, weight), 1),
  );
  const entries = list.entries.map((entry) => ({ ...entry, weight: Math.max(1, entry.weight * scale) }));
  return { ...list, entries };
}
