import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { GAME_LISTS, pathOf, PUZZLE_LISTS } from './catalogue.js';
import { parseLines, splitLines } from './list-file.js';

const read = (file) => readFileSync(pathOf(file), 'utf8');
const linesOf = (name) => parseLines(read(`lists/${name}.txt`), name);
const poolOf = (name) => splitLines(read(`daily/v1/${name}.txt`));

const POOL_DIGESTS = {
  nl: 'd723d83ffe229db6c227fa1855763fe1dc7d7f9bb31688808a1f48be75376d59',
  en: 'f6bcc3ddcc9d50aeaae3ff6d59aeb9e032e07220785e064dfd775730b35e17a3',
};

test.each([...new Set(GAME_LISTS.map(({ language }) => language))])(
  'the daily pools of %s never change, as every device must draw the same word',
  (language) => {
    const words = GAME_LISTS.filter((spec) => spec.language === language).flatMap(({ name }) => poolOf(name));
    const digest = createHash('sha256')
      .update(`${words.join('\n')}\n`)
      .digest('hex');
    expect(digest).toBe(POOL_DIGESTS[language]);
  },
);

test.each([...GAME_LISTS, ...PUZZLE_LISTS])('$name has enough secrets, none of them labelled', (spec) => {
  const labelled = new Set(
    ['offensive', 'no-secret'].flatMap((kind) => splitLines(read(`languages/${spec.language}/${kind}.txt`))),
  );
  const common = linesOf(spec.name).filter(({ flag }) => flag === 'c');
  expect(common.length).toBeGreaterThan(spec.length > 8 ? 100 : 500);
  expect(common.filter(({ word }) => labelled.has(word))).toEqual([]);
});

test.each(GAME_LISTS)('names are unlikely in $name', ({ name }) => {
  const lines = linesOf(name);
  const sum = (some) => some.reduce((total, { weight }) => total + weight, 0);
  const names = lines.filter(({ flag }) => flag === 'n');
  expect(names.length).toBeGreaterThan(100);
  expect(sum(names) / sum(lines)).toBeLessThan(0.01);
});

test.each([
  ['nl-5', 'tafel', 'bomen', 'a plural'],
  ['nl-5', 'fiets', 'heeft', 'a conjugation, however frequent'],
  ['nl-5', 'groot', 'grote', 'an inflected adjective'],
  ['nl-6', 'gieter', 'huisje', 'a diminutive'],
  ['nl-5', 'groen', 'green', 'a loan word'],
  ['nl-5', 'zebra', 'abeel', 'a rare noun'],
  ['en-5', 'crane', 'books', 'a plural'],
  ['en-5', 'chaos', 'asked', 'a past tense'],
  ['en-5', 'fiber', 'fibre', 'a British spelling'],
])('in %s, %s is likelier than %s, %s', (name, likely, unlikely) => {
  const weights = new Map(linesOf(name).map(({ word, weight }) => [word, weight]));
  expect(weights.get(likely)).toBeGreaterThan(2 * weights.get(unlikely));
});

test('the built lists leave room for the app in its 2 MB', () => {
  const sizes = readdirSync(pathOf('dist')).map((file) => gzipSync(read(`dist/${file}`)).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(1_400_000);
}, 60_000);
