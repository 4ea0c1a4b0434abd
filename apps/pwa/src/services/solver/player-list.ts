import { editList, makeList, RaadgeverError, type Rules, type WordList } from '@raadgever/engine';
import { isOwnList, type ListSource, type PlayerList } from './list-source';

function ownList(rules: Rules, { own, add = [] }: PlayerList): WordList {
  const words = own ?? add;
  if (words.length === 0)
    throw new RaadgeverError('empty-list', 'The game has no words yet.', { cause: 'no-words' });
  // Whoever brings a list knows its words.
  return makeList(
    words.map((word) => ({ word, weight: 1, familiar: true })),
    rules,
  );
}

function reweigh(list: WordList, weights: PlayerList['weights']): WordList {
  if (!weights) return list;
  const entries = list.entries.map((entry) =>
    Object.hasOwn(weights, entry.word) ? { ...entry, weight: weights[entry.word]! } : entry,
  );
  return { ...list, entries };
}

/** An answer of the game, past or to come, is a word that it accepts. */
function missingAnswers({ entries }: WordList, { likely = [], past = [] }: PlayerList): string[] {
  if (likely.length + past.length === 0) return [];
  const missing = new Set([...likely, ...past]);
  for (const { word, weight } of entries) if (weight > 0) missing.delete(word);
  return [...missing];
}

/** The list as the player has made it. Throws `empty-list` if no word of it can be the answer. */
export async function makePlayerList(
  source: ListSource,
  loadShipped: (rules: Rules) => Promise<WordList>,
): Promise<WordList> {
  const { rules, edits } = source;
  const { only, add = [], remove = [], defaults } = edits;
  const base = isOwnList(source) ? ownList(rules, edits) : await loadShipped(rules);
  const accepted = reweigh(only ? editList(base, { only }) : base, edits.weights);
  const added = [...add, ...missingAnswers(accepted, edits)];
  const list = added.length + remove.length === 0 ? accepted : editList(accepted, { add: added, remove });
  if (!list.entries.some(({ weight }) => weight > 0))
    throw new RaadgeverError('empty-list', 'No answer is left.');
  return { ...list, ...(defaults && { defaults }) };
}
