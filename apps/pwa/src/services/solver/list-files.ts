// What reads and writes files is large, so the worker loads this module only when there is one.
import { editsBetween, type ListEdits, type ParsedList, parseList, type WordList } from '@raadgever/engine';
import { isOwnList, type ListSource } from './list-source';

export { exportList } from '@raadgever/engine';

/** What the player says that a file holds. */
export type Purpose = 'add' | 'own' | 'only' | 'likely' | 'past';

export interface ListFile extends Pick<ParsedList, 'skipped' | 'foreign' | 'figures'> {
  /** Of a file to add, only the words that are new. */
  readonly words: readonly string[];
  /** How many words of a file to add were in the list already. */
  readonly listed: number;
  readonly weights?: Readonly<Record<string, number>>;
  /** Present for an export of a whole list: the edits that make this list the same. */
  readonly whole?: ListEdits;
}

/** Only an export holds this share of a shipped list, with its names and its rarest words. */
const SHARE_IN_AN_EXPORT = 0.98;

function wordsOf({ entries }: WordList): string[] {
  return entries.map(({ word }) => word);
}

function compare(
  parsed: ParsedList,
  current: WordList,
  isOwn: boolean,
): Pick<ListFile, 'words' | 'listed' | 'whole'> {
  const [read, held] = [new Set(wordsOf(parsed.list)), new Set(wordsOf(current))];
  const words = [...read].filter((word) => !held.has(word));
  const listed = read.size - words.length;
  if (parsed.exported) return { words, listed, whole: editsBetween(current, parsed.list) };
  if (isOwn || listed < SHARE_IN_AN_EXPORT * held.size) return { words, listed };
  return { words, listed, whole: { add: words, remove: [...held].filter((word) => !read.has(word)) } };
}

export async function readList(
  file: Uint8Array,
  source: ListSource,
  purpose: Purpose,
  loadCurrent: () => Promise<WordList>,
): Promise<ListFile> {
  const takesWeights = purpose === 'own' || purpose === 'only';
  const parsed = parseList(file, source.rules, { weights: takesWeights });
  const { list, skipped, foreign } = parsed;
  const weighed = takesWeights && parsed.figures === 'used';
  return {
    skipped,
    foreign,
    figures: weighed || parsed.figures === 'none' ? parsed.figures : 'unused',
    ...(weighed && { weights: Object.fromEntries(list.entries.map(({ word, weight }) => [word, weight])) }),
    ...(purpose === 'add'
      ? compare(parsed, await loadCurrent(), isOwnList(source))
      : { words: wordsOf(list), listed: 0 }),
  };
}
