// The module's interface. Lists of words go in through `input` and results come back through `output`.
// `scoreEntropy`, `rank`, `weigh` and `follow` may pause; the other calls may run while one of those is paused.

import { demandBytes, legalGuesses, Mode, setMode } from './demands';
import { scoreEntropy as scoreView } from './entropy';
import { Figures, follow as followGuess } from './follow';
import { forget, openMemo } from './memo';
import { allocate, allocateZeroed, padded, release, setIntAt, top } from './memory';
import { makeNode, Node, setLoss } from './node';
import { orderChoices } from './order';
import { openPlanes } from './planes';
import { cacheRowsOf, cachesRowsOf, hasRow, openRows } from './rows';
import { FULL_WIDTH, listChoices, setWidth, weigh as weighGuess } from './search';
import { describe } from './split';
import { filter as filterView, makeView, View } from './view';
import { judgeAll, length, markProbes, openWords, setWeights, setWord, tally as tallySet, wordCount } from './words';
import { charge } from './work';

export { forget } from './memo';
export { pauseAt, pauseBuffer, workDone } from './work';

/** What the caller spends on each first word that it gets or asks about. */
const CALLER_WORK = 1500;

let inputBuffer: usize = 0;
let outputBuffer: usize = 0;
let everyWord = changetype<View>(0);
let probes = changetype<View>(0);
let afterList: usize = 0;
let afterProbes: usize = 0;

let root = changetype<Node>(0);
let legal = changetype<View>(0);
let afterPosition: usize = 0;

export function input(): usize {
  return inputBuffer;
}

export function output(): usize {
  return outputBuffer;
}

export function open(tiles: i32, alphabet: i32, count: i32): void {
  openWords(tiles, alphabet, count);
  inputBuffer = allocate(8 * padded(count) + 256);
  outputBuffer = allocate(4 * padded(count) + 256);
}

/** Takes `length` tile bytes a word from `input`. */
export function loadWords(memoBytes: i32): void {
  const words = allocate(wordCount << 2);
  for (let word = 0; word < wordCount; word++) {
    setWord(word, inputBuffer + word * length);
    setIntAt(words, word, word);
  }
  everyWord = makeView(words, wordCount);
  openRows();
  openPlanes();
  openMemo(memoBytes);
  afterList = top;
}

/**
 * Sets what the search is after. Takes the words that may be played at any time from `input`, of equally good
 * ones the preferred first, and an i32 weight for every word from `output`.
 */
export function setGoal(probeCount: i32, lossPrice: i64, lossOutweighsGuesses: bool): void {
  release(afterList);
  const words = allocate(probeCount << 2);
  memory.copy(words, inputBuffer, probeCount << 2);
  markProbes(words, probeCount);
  probes = makeView(words, probeCount);
  afterProbes = top;
  cacheRowsOf(probes);
  setWeights(outputBuffer);
  setLoss(lossPrice, lossOutweighsGuesses);
  forget();
}

/** Makes the tile bytes in `input` the spare word with this number. */
export function setSpareWord(word: i32): void {
  setWord(word, inputBuffer);
}

/** Tables in, a byte a word out: not 0 where it breaks them. */
export function filter(): void {
  filterView(everyWord, inputBuffer, outputBuffer);
}

/** Words in, a count for each tile out. */
export function tally(size: i32): void {
  tallySet(inputBuffer, size, outputBuffer);
}

/** Words in, a code for each out. */
export function judge(guess: i32, size: i32): void {
  judgeAll(guess, inputBuffer, size, outputBuffer);
}

/**
 * Sets the position: the possible answers, heaviest first, in `input` and the demands in `output`. Returns the
 * number of legal guesses, which are at `legalWords`. In normal mode `forget` must come between other demands.
 */
export function pose(size: i32, left: i32, mode: Mode): i32 {
  release(afterProbes);
  setMode(mode);
  const set = allocate(size << 2);
  memory.copy(set, inputBuffer, size << 2);
  root = makeNode();
  memory.copy(root.demands, outputBuffer, demandBytes);
  describe(root, set, size, left, FULL_WIDTH);
  legal = legalGuesses(probes, root.demands, root.wordAt(0), 1);
  // Rows of unrelated answers are of no use, and memory that was used before is the fastest to write.
  if (legal !== probes || !cachesRowsOf(legal) || !hasRow(root.wordAt(0))) cacheRowsOf(legal);
  afterPosition = top;
  return legal.count;
}

export function legalWords(): usize {
  return legal.words;
}

/** The best first word of the position if an earlier search has proven it, or else -1. */
export function provenGuess(onlyWinning: bool): i32 {
  return root.proven >= root.upper && !(onlyWinning && root.depth > root.left) ? root.guess : -1;
}

/** Returns the address of an f64 for each legal guess. */
export function scoreEntropy(): usize {
  release(afterPosition);
  const scores = allocate(legal.count << 3);
  scoreView(legal, root.set, root.size, scores);
  return scores;
}

/**
 * Lists at most `most` guesses with the lowest bounds under `bar`, likeliest first when `ordered`. Returns
 * the address of an i64 that bounds all others, an i32 count, and from byte 16 an i64 bound and an i32
 * guess for each 16 bytes. The position needs two guesses left or more.
 */
export function rank(most: i32, bar: i64, ordered: bool): usize {
  release(afterPosition);
  const list = listChoices(root, legal, min(most, legal.count + root.size + 1), bar);
  if (ordered) orderChoices(root, list, 0, false);
  charge(CALLER_WORK * list.count);
  return changetype<usize>(list);
}

/** Searches `guess` until it is settled or costs at least `bar`. Out: i64 proven bound, cost and depth. */
export function weigh(guess: i32, bar: i64, width: i32): void {
  release(afterPosition);
  setWidth(width);
  const split = weighGuess(root, legal, guess, bar);
  charge(CALLER_WORK);
  store<i64>(outputBuffer, split.proven);
  store<i64>(outputBuffer, split.upper, 8);
  store<i64>(outputBuffer, split.deepest(), 16);
}

/** Plays the strategy that `weigh` has just found for `guess`. Out: `Figures`, for a limit of `limit` guesses. */
export function follow(guess: i32, limit: i32): void {
  release(afterPosition);
  const figures = changetype<Figures>(allocateZeroed(offsetof<Figures>()));
  figures.limit = limit;
  followGuess(root, legal, guess, 1, figures);
  memory.copy(outputBuffer, changetype<usize>(figures), offsetof<Figures>());
}
