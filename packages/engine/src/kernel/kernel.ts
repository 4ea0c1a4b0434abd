import { type Key, tileAt } from '../model/tiles.js';
import type { Tables } from '../model/types.js';
import { type Build, compileCore, type Core } from './binary.js';
import { Meter } from './meter.js';
import type { Choice, Cost, Line, Problem, Ranking, Steps, WordSet } from './types.js';

export interface KernelWords {
  readonly keys: readonly Key[];
  readonly weights: Int32Array;
  /** The words that may be played at any time, the preferred ones first. */
  readonly probes: Int32Array;
}

export interface KernelOptions {
  readonly build?: Build;
  readonly memoBytes?: number;
}

const MEMO_BYTES = 16 * 2 ** 20;
const DEMAND_BYTES = 32;
const TILE_COUNT = 27;

/** One instance of the core, loaded with one list. No pointer leaves this class. */
export class Kernel {
  readonly meter: Meter;
  readonly #core: Core;
  readonly #wordCount: number;
  #legalCount = 0;

  private constructor(core: Core, meter: Meter, wordCount: number) {
    this.#core = core;
    this.meter = meter;
    this.#wordCount = wordCount;
  }

  static async open({ keys, weights, probes }: KernelWords, options: KernelOptions = {}): Promise<Kernel> {
    const imports = { work: { pause: (): void => meter.onPause() } };
    const module = await compileCore(options.build);
    const instance = await WebAssembly.instantiate(module, imports);
    const core = instance.exports as unknown as Core;
    const meter: Meter = new Meter(core);
    const kernel = new Kernel(core, meter, keys.length);
    core.open(keys[0]!.length, keys.length);
    kernel.#writeTiles(keys.join(''));
    kernel.#ints(core.output(), keys.length).set(weights);
    core.loadWords();
    kernel.#writeInts(probes);
    core.loadProbes(probes.length, options.memoBytes ?? MEMO_BYTES);
    return kernel;
  }

  get memoryBytes(): number {
    return this.#core.memory.buffer.byteLength;
  }

  /** Gives a word outside the list a number, until the next use of the slot. A search owns slot 0. */
  spare(key: Key, slot: 0 | 1): number {
    this.#writeTiles(key);
    this.#core.setSpareWord(this.#wordCount + slot);
    return this.#wordCount + slot;
  }

  /** For each word, 0 if it fits the tables. Valid until the next call. */
  filter({ allowed, least, most }: Tables): Uint8Array {
    const tables = this.#ints(this.#core.input(), 8 + 2 * TILE_COUNT);
    tables.set(allowed);
    tables.set(least, 8);
    tables.set(most, 8 + TILE_COUNT);
    this.#core.filter();
    return this.#bytes(this.#core.output(), this.#wordCount);
  }

  /** For each tile, the number of these words that hold it. */
  tally(words: WordSet): Int32Array {
    this.#writeInts(words);
    this.#core.tally(words.length);
    return this.#ints(this.#core.output(), TILE_COUNT).slice();
  }

  /** The result code of `guess` for each of these words. */
  judge(guess: number, words: WordSet): Int32Array {
    this.#writeInts(words);
    this.#core.judge(guess, words.length);
    return this.#ints(this.#core.output(), words.length).slice();
  }

  /** Empties the memo, so that what follows does not depend on earlier searches. */
  forget(): void {
    this.#core.forget();
    this.meter.reset();
  }

  /** Sets the position for the calls below, and returns the number of legal probes. */
  pose({ set, left, hard, least, fixed }: Problem): number {
    const demands = this.#bytes(this.#core.input(), DEMAND_BYTES).fill(0);
    demands.set(least);
    demands[TILE_COUNT] = fixed;
    this.#ints(this.#core.input() + DEMAND_BYTES, set.length).set(set);
    return (this.#legalCount = this.#core.pose(set.length, left, hard));
  }

  legalProbes(): Int32Array {
    return this.#ints(this.#core.legalWords(), this.#legalCount).slice();
  }

  /** The best word, if a search since the last `forget` has proven it. */
  provenGuess(): number | undefined {
    const guess = this.#core.provenGuess();
    return guess < 0 ? undefined : guess;
  }

  /** For each of `legalProbes`, the entropy of its split in bits. */
  *entropies(): Steps<Float64Array> {
    const scores = yield* this.meter.run(() => this.#core.scoreEntropy());
    return new Float64Array(this.#core.memory.buffer, scores, this.#legalCount).slice();
  }

  /** The `most` guesses with the lowest bounds under `bar`: likeliest first when `ordered`, else in no order. */
  *rank(most: number, bar: Cost, ordered: boolean): Steps<Ranking> {
    const list = yield* this.meter.run(() => this.#core.rank(most, bar, ordered));
    const view = new DataView(this.#core.memory.buffer, list);
    const choices = Array.from({ length: view.getInt32(8, true) }, (_, index): Choice => ({
      bound: view.getBigInt64(16 * index + 16, true),
      guess: view.getInt32(16 * index + 24, true),
    }));
    return { choices, rest: view.getBigInt64(0, true) };
  }

  /** Searches a first guess, trying `width` guesses in each later position, until it cannot beat `bar`. */
  *weigh(guess: number, bar: Cost, width: number): Steps<Line> {
    yield* this.meter.run(() => this.#core.weigh(guess, bar, width));
    const figures = new BigInt64Array(this.#core.memory.buffer, this.#core.output(), 3);
    return { guess, bound: figures[0]!, cost: figures[1]!, depth: Number(figures[2]) };
  }

  #bytes(pointer: number, count: number): Uint8Array {
    return new Uint8Array(this.#core.memory.buffer, pointer, count);
  }

  #ints(pointer: number, count: number): Int32Array {
    return new Int32Array(this.#core.memory.buffer, pointer, count);
  }

  #writeInts(values: Int32Array): void {
    this.#ints(this.#core.input(), values.length).set(values);
  }

  #writeTiles(keys: string): void {
    const tiles = this.#bytes(this.#core.input(), keys.length);
    for (let index = 0; index < keys.length; index++) tiles[index] = tileAt(keys, index);
  }
}
