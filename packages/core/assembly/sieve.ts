// Gives the large groups of many guesses their scan bound together, through the memo. Where all words are equally
// likely that bound is a count of groups, which a census takes for far less than a scan for each.

import { Census, LANES, makeCensus, MOST_WORDS, takeCensus } from './census';
import { demandBytes, Mode, mode } from './demands';
import { FULL_WIDTH, remember } from './memo';
import { allocate, allocateZeroed, intAt, release, setIntAt, top } from './memory';
import { Effort, Node } from './node';
import { usePlanesFor } from './planes';
import { Shortlist } from './shortlist';
import { splitBy } from './split';
import { View } from './view';
import { length, recordOf, tileCount, weightOf, wordCount } from './words';
import { charge, pauseIfDue } from './work';

/** A smaller group is soon scanned alone. */
const SMALLEST_GROUP = 18;
/** A scan raises a group by about two thirds of its weight. */
const WEIGHT_FOR_CLASH = 1.5;
const SMALLEST_SET = 64;
/** With fewer guesses than this, too many lanes would stay empty. */
const FEWEST_GUESSES = 24;
const SLOTS = 2 * LANES;

/** Whether a sieve can help with these guesses. Every word of the set must be in the view, and of one weight. */
export function isSievable(node: Node, guesses: i32): bool {
  if (guesses < FEWEST_GUESSES || node.size < SMALLEST_SET || node.size > MOST_WORDS) return false;
  return node.left > 3 && mode !== Mode.Strict && node.hasEqualWeights && node.holdsOnlyProbes;
}

@unmanaged
class Batch {
  census: Census;
  count: i32;
  /** The words in all lanes, by which a scan for each is measured. */
  words: i32;
  /** A copy of each lane's node. */
  nodes: usize;
  /** For each word of the list that is in the set, its place there. */
  places: usize;
  /** The keys of the lanes, hashed. */
  keys: usize;

  at(lane: i32): Node {
    return changetype<Node>(this.nodes + lane * (offsetof<Node>() + demandBytes));
  }

  add(group: Node): void {
    let slot = <i32>group.key & (SLOTS - 1);
    for (; load<u64>(this.keys + 8 * slot) !== 0; slot = (slot + 1) & (SLOTS - 1)) {
      if (load<u64>(this.keys + 8 * slot) === group.key) return;
    }
    store<u64>(this.keys + 8 * slot, group.key);
    const lane = this.count++;
    this.words += group.size;
    memory.copy(changetype<usize>(this.at(lane)), changetype<usize>(group), offsetof<Node>());
    for (let index = 0; index < group.size; index++) this.census.add(lane, intAt(this.places, group.wordAt(index)));
    if (mode === Mode.Hard) this.banIllegal(lane, group);
  }

  private banIllegal(lane: i32, group: Node): void {
    for (let tile = 0; tile < tileCount; tile++) {
      const needed = <i32>load<u8>(recordOf(group.wordAt(0)) + tile) & load<u8>(group.demands);
      const least = <i32>load<u8>(group.demands + 1 + tile);
      for (let mask = 0; mask < 1 << length && (needed | least) !== 0; mask++) {
        if ((mask & needed) !== needed || popcnt(mask) < least) this.census.ban(lane, tile, mask);
      }
    }
  }
}

function makeBatch(node: Node): Batch {
  const batch = changetype<Batch>(allocateZeroed(offsetof<Batch>()));
  batch.census = makeCensus(node.size, mode === Mode.Hard);
  batch.nodes = allocate(LANES * (offsetof<Node>() + demandBytes));
  batch.keys = allocateZeroed(SLOTS << 3);
  batch.places = allocate(wordCount << 2);
  for (let index = 0; index < node.size; index++) setIntAt(batch.places, node.wordAt(index), index);
  return batch;
}

/** Adds the largest groups of a guess, until their scans will probably cut it. False when they do not all fit. */
function addGroups(batch: Batch, node: Node, guess: i32, bar: i64): bool {
  const mark = top;
  const split = splitBy(node, guess, FULL_WIDTH);
  let missing = WEIGHT_FOR_CLASH * <f64>(bar - split.lower);
  for (let index = split.count - 1; index >= 0 && missing > 0; index--) {
    const group = split.at(index);
    if (group.size < SMALLEST_GROUP) break;
    if (group.settled || group.effort === Effort.AllGuesses) continue;
    if (batch.count === LANES) break;
    batch.add(group);
    missing -= <f64>group.weight;
  }
  release(mark);
  return batch.count < LANES;
}

function scanBatch(batch: Batch, node: Node, view: View): void {
  usePlanesFor(node.set, node.size);
  for (let index = 0; index < view.count; index++) {
    if (view.struck !== 0 && load<u8>(view.struck + index) !== 0) continue;
    const guess = intAt(view.words, index);
    const groups = ASC_FEATURE_SIMD ? takeCensus<v128>(batch.census, guess) : takeCensus<u64>(batch.census, guess);
    charge(4 * node.size + 20 * groups + 300);
    pauseIfDue();
  }
  const weight = <i64>weightOf(node.wordAt(0));
  for (let lane = 0; lane < batch.count; lane++) {
    const group = batch.at(lane);
    const least = weight * (3 * group.size - batch.census.bestOf(lane));
    group.raise(least, least);
    group.effort = Effort.AllGuesses;
    remember(group, FULL_WIDTH);
  }
}

/** Sieves the listed guesses from `from` on, as far as one batch goes. Returns the index after the last. */
export function sieve(node: Node, view: View, list: Shortlist, from: i32, bar: i64): i32 {
  const mark = top;
  const batch = makeBatch(node);
  let next = from;
  for (let fits = true; fits && next < list.count; next++) {
    if (list.at(next).bound < bar) fits = addGroups(batch, node, list.at(next).guess, bar);
    pauseIfDue();
  }
  if (batch.words > 8 * node.size) scanBatch(batch, node, view);
  release(mark);
  return next;
}
