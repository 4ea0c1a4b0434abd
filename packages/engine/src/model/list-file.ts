import { checkObject } from './arguments.js';
import { decodeFile } from './decode.js';
import { RaadgeverError } from './errors.js';
import { LIMITS } from './limits.js';
import { readLayout } from './list-layout.js';
import { checkListLength, keysOf, listOfKeys } from './list.js';
import { fold, type Key, keyOfFolded, spell, type Spelling } from './tiles.js';
import type { WordList } from './types.js';

/** `unplayable` is an entry with a space, hyphen, apostrophe, digit, full stop or other non-letter. */
export type SkipReason = 'other-length' | 'unplayable' | 'repeat' | 'title';

export interface ParsedList {
  /** Every word is an equally likely answer. */
  readonly list: WordList;
  /** The number of entries left out, for each reason. */
  readonly skipped: Readonly<Record<SkipReason, number>>;
  /** The first 100 entries that are unplayable or of another length, as written. */
  readonly examples: readonly string[];
  /** For each number of tiles, how many entries have it. */
  readonly lengths: Readonly<Record<number, number>>;
}

const MOST_EXAMPLES = 100;
const LONGEST_EXAMPLE = 40;

/** Of the lengths that games are played at; 5 wins a tie. */
function commonestLength(lengths: ParsedList['lengths']): number {
  let commonest = 5;
  for (let length: number = LIMITS.minLength; length <= LIMITS.maxLength; length++) {
    if ((lengths[length] ?? 0) > (lengths[commonest] ?? 0)) commonest = length;
  }
  return commonest;
}

/** The key of each entry, or '' for one that is not playable. */
function keysOfEntries(entries: readonly string[], spelling: Spelling): Key[] {
  // A file can hold millions of entries, and folding them as one text is several times faster.
  const text = entries.join('\n');
  const folded = fold(text, spelling);
  return (folded === text ? entries : folded.split('\n')).map((word) => keyOfFolded(word, spelling) ?? '');
}

/** Stops at one more than a list may hold, which is enough to refuse it. */
function distinctKeys(keys: readonly Key[], length: number): Key[] {
  const distinct = new Set<Key>();
  for (const key of keys) if (key.length === length && distinct.add(key).size > LIMITS.words) break;
  return [...distinct];
}

/**
 * Reads a word-list file, however it was saved. It keeps the words of `spelling.length`, or else those of
 * the commonest length, and counts the rest.
 */
export function parseList(file: string | Uint8Array | ArrayBuffer, spelling: Spelling): ParsedList {
  const { length } = checkObject('spelling', spelling, 'ij');
  if (length !== undefined) checkListLength(length);
  const { entries, titles } = readLayout(decodeFile(file));
  const read = keysOfEntries(entries, spelling);
  const lengths: Record<number, number> = {};
  for (const key of read) if (key !== '') lengths[key.length] = (lengths[key.length] ?? 0) + 1;
  const wanted = length ?? commonestLength(lengths);
  const keys = distinctKeys(read, wanted);
  const playable = Object.values(lengths).reduce((sum, count) => sum + count, 0);
  const fitting = lengths[wanted] ?? 0;
  const skipped = {
    'other-length': playable - fitting,
    unplayable: entries.length - playable,
    repeat: fitting - keys.length,
    title: titles,
  };
  if (keys.length === 0) {
    const size = length ?? `${LIMITS.minLength} to ${LIMITS.maxLength}`;
    const found = `${skipped['other-length']} of another length, ${skipped.unplayable} unplayable`;
    const message = `The file holds no playable word of ${size} tiles (${found}).`;
    throw new RaadgeverError('empty-list', message, { ...skipped, ...(length && { length }) });
  }
  const examples: string[] = [];
  const wantedExamples = Math.min(entries.length - fitting, MOST_EXAMPLES);
  for (let index = 0; examples.length < wantedExamples; index++) {
    if (read[index]!.length !== wanted) examples.push(entries[index]!.slice(0, LONGEST_EXAMPLE));
  }
  return { list: listOfKeys(keys, spelling), skipped, examples, lengths };
}

function spellWithBrace(key: Key): string {
  return keyOfFolded(key, { ij: true }) === key ? key : key.replaceAll('ij', 'i·j');
}

/** The words of a list, one a line, with the ij tile written as `ij` or as `{`. `parseList` reads both back. */
export function exportList(list: WordList, ijAs: 'ij' | '{' = 'ij'): string {
  const withBrace = list?.ij && !list.alphabet && ijAs === '{';
  return keysOf(list)
    .map((key) => `${withBrace ? spellWithBrace(key) : spell(key, list)}\n`)
    .join('');
}
