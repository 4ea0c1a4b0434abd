import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { condaFile } from './sources.js';
import { plain } from './spelling.js';

/** Occurrences in a billion words of text. */
export type Frequencies = ReadonlyMap<string, number>;

/** wordfreq stores a header and then one bucket of words for each hundredth of a power of ten. */
export function readFrequencies(name: string, spell: (entry: string) => string = plain): Frequencies {
  const file = condaFile('wordfreq=3.1.1', `${name}.msgpack.gz`);
  const [, ...buckets] = decode(gunzipSync(readFileSync(file))) as [unknown, ...string[][]];
  const frequencies = new Map<string, number>();
  buckets.forEach((bucket, index) => {
    for (const word of bucket.map((entry) => spell(entry))) {
      frequencies.set(word, (frequencies.get(word) ?? 0) + 10 ** (9 - index / 100));
    }
  });
  return frequencies;
}

/** The Zipf scale: 3 is once in a million words. wordfreq stops at 1, so an unseen word gets a little less. */
export function zipf(perBillion: number): number {
  return Math.log10(perBillion + 5);
}

/** The share of English in other languages' web text, which makes `house` and `black` look like everyday Dutch. */
const ENGLISH_SHARE = 0.01;

export function withoutEnglish(perBillion: number, inEnglish = 0): number {
  return Math.max(perBillion - ENGLISH_SHARE * inEnglish, perBillion / 10);
}
