import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Source } from '../../catalogue.js';
import { debianFile, npmFile, readJson, readLines } from '../sources.js';

/** Leaves out phrases, abbreviations and whatever has a hyphen or a digit. */
const WORD = /^\p{L}\p{Ll}+$/u;
const WIKTIONARY_ENTRY = /^(\p{L}+)(?: \/[^/\n]+\/)* <(\w+).*\n(?:\d+\. )?(.*)/gmu;
const CAPITALISED = /^\p{Lu}/u;
const NO_WORD = /^(abbreviation|suffix|prefix|letter|symbol)$/;

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(textsIn) : [];
}

/** The words of a source: every text in a JSON file, or the start of each line, before any Hunspell flags. */
export function readEntries(source: Source): string[] {
  const path = 'npm' in source ? npmFile(source.npm, source.file) : debianFile(source.debian, source.file);
  const texts = path.endsWith('.json')
    ? textsIn(readJson(path))
    : readLines(path).map((line) => line.replace(/[/\t].*/, ''));
  return [...new Set(texts)].map((text) => text.normalize('NFC')).filter((text) => WORD.test(text));
}

export function readFreeDictHeadwords(pair: string): string[] {
  return readEntries({ debian: `dict-freedict-${pair}`, file: `dictd/freedict-${pair}.index` });
}

export interface WiktionaryEntry {
  readonly entry: string;
  readonly name: boolean;
}

/** The headwords that have a part of speech. German nouns all have a capital, so a name's translation has one too. */
export function readWiktionary(pair: string): WiktionaryEntry[] {
  const file = debianFile(`dict-freedict-${pair}`, `dictd/freedict-${pair}.dict.dz`);
  return [...gunzipSync(readFileSync(file)).toString().matchAll(WIKTIONARY_ENTRY)]
    .filter(([, entry = '', part = '']) => WORD.test(entry) && !NO_WORD.test(part))
    .map(([, entry = '', , translation = '']) => ({
      entry,
      name: CAPITALISED.test(entry) && CAPITALISED.test(translation),
    }));
}
