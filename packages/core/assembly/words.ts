// A result is a code: the sum of 3^position × (0 grey, 1 yellow, 2 green). The marks on the copies of one
// tile depend only on where that tile stands in the guess and in the answer. So a word is kept as a mask
// of positions for each tile, and a code is a sum of one table entry for each distinct tile of the guess.

import { allocate, allocateZeroed, intAt, setIntAt } from './memory';

/** Numbers after the list, for guesses that the list does not hold. */
export const SPARE_WORDS = 2;

export let length: i32 = 0;
export let tileCount: i32 = 0;
export let wordCount: i32 = 0;
export let codeCount: i32 = 0;

/** u16 [guess mask][answer mask]: one tile's share of the code. */
let shares: usize = 0;
/** A position mask for each tile: 32 bytes a word, or 64 for a larger alphabet. */
let records: usize = 0;
let recordShift: usize = 5;
let weights: usize = 0;
/** A byte a word: whether it is a probe. */
let probeFlags: usize = 0;
/** 8 × u16 a word: tile << 8 | positions for each distinct tile, then zeros. */
let parts: usize = 0;

function share(guessMask: i32, answerMask: i32): i32 {
  let unmatched = popcnt(answerMask & ~guessMask);
  let code = 0;
  for (let bit = 1, power = 1; bit <= guessMask; bit <<= 1, power *= 3) {
    if (!(guessMask & bit)) continue;
    if (answerMask & bit) code += 2 * power;
    else if (unmatched-- > 0) code += power;
  }
  return code;
}

export function openWords(tiles: i32, alphabet: i32, count: i32): void {
  length = tiles;
  tileCount = alphabet;
  recordShift = alphabet > 32 ? 6 : 5;
  wordCount = count;
  codeCount = 3 ** tiles;
  shares = allocate(2 << (2 * tiles));
  for (let index = 0; index < 1 << (2 * tiles); index++) {
    store<u16>(shares + 2 * index, share(index >> tiles, index & ((1 << tiles) - 1)));
  }
  records = allocateZeroed((count + SPARE_WORDS) << <i32>recordShift);
  weights = allocateZeroed((count + SPARE_WORDS) << 2);
  probeFlags = allocateZeroed(count + SPARE_WORDS);
  parts = allocateZeroed((count + SPARE_WORDS) << 4);
}

/** `tiles` points at one byte for each position. */
export function setWord(word: i32, tiles: usize): void {
  const record = recordOf(word);
  let part = partsOf(word);
  for (let offset = 0; offset < 1 << <i32>recordShift; offset += 8) store<u64>(record + offset, 0);
  store<u64>(part, 0);
  store<u64>(part, 0, 8);
  for (let position = 0; position < length; position++) {
    const at = record + load<u8>(tiles + position);
    store<u8>(at, <i32>load<u8>(at) | (1 << position));
  }
  for (let position = 0; position < length; position++) {
    const tile = <i32>load<u8>(tiles + position);
    const mask = <i32>load<u8>(record + tile);
    if (ctz(mask) !== position) continue;
    store<u16>(part, (tile << 8) | mask);
    part += 2;
  }
}

export function recordOf(word: i32): usize {
  return records + ((<usize>word) << recordShift);
}

export function partsOf(word: i32): usize {
  return parts + ((<usize>word) << 4);
}

export function partAt(word: i32, index: i32): i32 {
  return load<u16>(partsOf(word) + ((<usize>index) << 1));
}

/** A probe may be played at any time; any other word only when no answer is likelier. */
export function isProbe(word: i32): bool {
  return load<bool>(probeFlags + word);
}

export function markProbes(words: usize, count: i32): void {
  memory.fill(probeFlags, 0, wordCount);
  for (let index = 0; index < count; index++) store<bool>(probeFlags + intAt(words, index), true);
}

export function setWeights(source: usize): void {
  memory.copy(weights, source, wordCount << 2);
}

export function weightOf(word: i32): i32 {
  return intAt(weights, word);
}

export function shareOfMasks(inGuess: i32, inAnswer: i32): i32 {
  return load<u16>(shares + (((inGuess << length) | inAnswer) << 1));
}

/** The shares of one part of a guess, by the answer's mask for that tile. */
function sharesOf(part: i32): usize {
  return shares + (((part & 255) << length) << 1);
}

function shareIn(ofPart: usize, mask: usize): i32 {
  return load<u16>(ofPart + ((<usize>load<u8>(mask)) << 1));
}

/** Writes the code of `guess` for each word of `set`, as i32. */
export function judgeAll(guess: i32, set: usize, size: i32, codes: usize): void {
  const a = partAt(guess, 0), b = partAt(guess, 1), c = partAt(guess, 2), d = partAt(guess, 3), e = partAt(guess, 4);
  const ofA = sharesOf(a), ofB = sharesOf(b), ofC = sharesOf(c), ofD = sharesOf(d), ofE = sharesOf(e);
  const first = records;
  const shift = recordShift;
  for (let index = 0; index < size; index++) {
    const record = first + ((<usize>intAt(set, index)) << shift);
    const code = shareIn(ofA, record + (a >> 8)) + shareIn(ofB, record + (b >> 8)) + shareIn(ofC, record + (c >> 8));
    setIntAt(codes, index, code + shareIn(ofD, record + (d >> 8)) + shareIn(ofE, record + (e >> 8)));
  }
  for (let at = 5; at < length; at++) {
    const part = partAt(guess, at);
    const ofPart = sharesOf(part);
    for (let index = 0; index < size; index++) {
      const record = first + ((<usize>intAt(set, index)) << shift);
      setIntAt(codes, index, intAt(codes, index) + shareIn(ofPart, record + (part >> 8)));
    }
  }
}

/** Counts, for each tile, the words of `set` that hold it. */
export function tally(set: usize, size: i32, counts: usize): void {
  memory.fill(counts, 0, tileCount << 2);
  for (let index = 0; index < size; index++) {
    const word = intAt(set, index);
    for (let at = 0; at < length && partAt(word, at) !== 0; at++) {
      const tile = partAt(word, at) >> 8;
      setIntAt(counts, tile, intAt(counts, tile) + 1);
    }
  }
}
