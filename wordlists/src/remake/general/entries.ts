import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import type { Source } from '../../catalogue.js';
import { debianFile, npmFile, readJson, readLines } from '../sources.js';

/** Leaves out phrases, abbreviations and whatever has a hyphen or a digit. */
const WORD = /^\p{L}\p{Ll}+$/u;
const WIKTIONARY_ENTRY = /^(\p{L}+)(?: \/[^/\n]+\/)* <(\w+)/gmu;
const NO_WORD = /^(pn|abbreviation|suffix|prefix|letter|symbol)$/;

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

/** The headwords that have a part of speech, but for proper names. */
export function readWiktionary(pair: string): string[] {
  const file = debianFile(`dict-freedict-${pair}`, `dictd/freedict-${pair}.dict.dz`);
  return [...gunzipSync(readFileSync(file)).toString().matchAll(WIKTIONARY_ENTRY)]
    .filter(([, entry = '', part = '']) => WORD.test(entry) && !NO_WORD.test(part))
    .map(([, entry = '']) => entry);
}
