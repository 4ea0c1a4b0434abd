import {
  alphabetOf,
  LIMITS,
  makeRules,
  parseList,
  PRESETS,
  RaadgeverError,
  type Rules,
  type Spelling,
  splitWord,
} from '@raadgever/engine';
import { noticeForeignLetters } from '../output/letters.js';
import { countTiles, plural } from '../output/text.js';
import type { ListFile } from './list-file.js';
import type { GameOptions } from './options.js';
import { parsePattern } from './rows.js';

/** Of any length. An alphabet names all the tiles, so it keeps the Dutch one only in a Dutch game that is named. */
export function spellingOf({ game, isGameNamed, alphabet }: GameOptions): Spelling {
  const { language, ij } = PRESETS[game].rules;
  if (alphabet === undefined) return { language, ij };
  const isLatin = alphabetOf({ ij: false, alphabet }).tiles.includes('a');
  return { language, alphabet, ij: ij && isLatin && isGameNamed === true };
}

/** A word as long as a pattern such as `k..e.`. A bad pattern is refused here, as it was typed. */
export function wordLike(pattern: string, options: GameOptions): string {
  const spelling = { ...spellingOf(options), length: options.length };
  const { length } = parsePattern(pattern, spelling);
  checkLength(`The pattern ${JSON.stringify(pattern)}`, length, plural(length, 'tile'));
  return pattern.replace(/[._]/g, alphabetOf(spelling).tiles[0]!);
}

function checkLength(subject: string, length: number, found: string): number {
  if (length >= LIMITS.minLength && length <= LIMITS.maxLength) return length;
  const message = `${subject} has the wrong length: ${found}, not ${LIMITS.minLength} to ${LIMITS.maxLength}.`;
  throw new RaadgeverError('wrong-length', message);
}

function lengthOfWord(word: string, spelling: Spelling): number {
  const tiles = splitWord(word, spelling);
  return checkLength(JSON.stringify(word), tiles.length, countTiles(tiles));
}

function commonestLength(files: readonly ListFile[], spelling: Spelling): number | undefined {
  const parsed = files.map((file) => file.parse(spelling));
  const countOf = (length: number): number =>
    parsed.reduce((sum, { lengths }) => sum + (lengths[length] ?? 0), 0);
  const lengths = parsed.flatMap(({ list, lengths }) => [list.length, ...Object.keys(lengths).map(Number)]);
  return lengths
    .filter((length) => length >= LIMITS.minLength && length <= LIMITS.maxLength)
    .sort((a, b) => countOf(b) - countOf(a))[0];
}

function noticeFolded(words: readonly string[], rules: Rules): void {
  const accented = words.filter((word) => /[^\0-\x7f]/.test(word));
  if (accented.length === 0) return;
  // A word that does not fit the game is refused here, by its name.
  for (const word of accented) splitWord(word, rules);
  noticeForeignLetters(parseList(accented.join('\n'), rules).foreign, rules);
}

/** The length is the one asked for, else that of the first of `words`, else the commonest in `files`. */
export function rulesOf(
  options: GameOptions,
  words: readonly string[],
  files: readonly ListFile[] = [],
): Rules {
  const { game, maxGuesses, hard, strict, start, add = [], remove = [] } = options;
  const spelling = spellingOf(options);
  const all = [...words, ...add, ...remove];
  const length =
    options.length ??
    (all[0] === undefined ? commonestLength(files, spelling) : lengthOfWord(all[0], spelling));
  const firstTileGiven = start === undefined ? undefined : true;
  const rules = makeRules(game, { ...spelling, length, maxGuesses, hard, strict, firstTileGiven });
  noticeFolded(all, rules);
  return rules;
}

export function startOf({ start }: GameOptions, rules: Rules): string | undefined {
  if (start === undefined) return undefined;
  const tiles = splitWord(start, { ...rules, length: undefined });
  if (tiles.length === 1) return tiles[0];
  throw new RaadgeverError(
    'wrong-length',
    `--start takes one tile, and ${JSON.stringify(start)} has ${tiles.length}.`,
  );
}
