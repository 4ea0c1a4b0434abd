import { Kernel, type KernelOptions } from '../kernel/kernel.js';
import { MOST_WEIGHT, type WordSet } from '../kernel/types.js';
import { Chain } from '../model/chain.js';
import { RaadgeverError } from '../model/errors.js';
import { hash } from '../model/hash.js';
import { LIMITS } from '../model/limits.js';
import { keysOf } from '../model/list.js';
import { type Key, spell } from '../model/tiles.js';
import type { Tables, WordList } from '../model/types.js';

/** The words that give one result. */
export interface Part {
  readonly result: string;
  readonly set: WordSet;
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The smallest whole numbers in the same proportions; rounded only where they would total too much. */
function searchWeights({ entries }: WordList): { weights: Int32Array; rounded: boolean } {
  const weights = new Int32Array(entries.length);
  let divisor = 0;
  let total = 0;
  for (let word = 0; word < entries.length; word++) {
    total += weights[word] = entries[word]!.weight;
    if (divisor !== 1) divisor = commonDivisor(weights[word]!, divisor);
  }
  const rounded = total > divisor * MOST_WEIGHT;
  if (rounded) divisor = total / (MOST_WEIGHT - entries.length);
  return { weights: divisor > 1 ? weights.map((weight) => Math.ceil(weight / divisor)) : weights, rounded };
}

/** A counting sort, which keeps words of one weight in their order. */
function heaviestFirst(words: Int32Array, weights: Int32Array): Int32Array {
  let heaviest = 0;
  for (let index = 0; index < words.length; index++) heaviest = Math.max(heaviest, weights[words[index]!]!);
  const places = new Int32Array(heaviest + 2);
  for (let index = 0; index < words.length; index++) places[heaviest - weights[words[index]!]! + 1]!++;
  for (let rank = 1; rank < places.length; rank++) places[rank]! += places[rank - 1]!;
  const order = new Int32Array(words.length);
  for (let index = 0; index < words.length; index++) {
    order[places[heaviest - weights[words[index]!]!]!++] = words[index]!;
  }
  return order;
}

function resultOfCode(code: number, length: number): string {
  let result = '';
  for (let rest = code; result.length < length; rest = Math.floor(rest / 3)) result += '.?!'[rest % 3];
  return result;
}

/** A word list with its words numbered, and the kernel that holds it. */
export class Lexicon {
  #fingerprint: string | undefined;

  private constructor(
    readonly list: WordList,
    readonly keys: readonly Key[],
    readonly weights: Int32Array,
    /** The search sees weights that differ from the list's, so it proves nothing about that. */
    readonly rounded: boolean,
    readonly kernel: Kernel,
  ) {}

  static async open(list: WordList, options?: KernelOptions): Promise<Lexicon> {
    const keys = keysOf(list);
    if (list.length > LIMITS.maxLength) {
      const message = `The solver takes words of at most ${LIMITS.maxLength} tiles, not ${list.length}.`;
      throw new RaadgeverError('bad-list', message);
    }
    const { weights, rounded } = searchWeights(list);
    // Many games refuse names, so a name is only played when it is the likeliest answer.
    const unnamed: number[] = [];
    for (let word = 0; word < keys.length; word++) if (!list.entries[word]!.name) unnamed.push(word);
    const probes = heaviestFirst(new Int32Array(unnamed), weights);
    return new Lexicon(list, keys, weights, rounded, await Kernel.open({ keys, weights, probes }, options));
  }

  /** Changes with any word, weight or name flag. */
  get fingerprint(): string {
    if (this.#fingerprint === undefined) {
      const weights = this.list.entries.map(({ weight, name }) => (name ? ~weight : weight));
      const texts = [this.keys.join(''), weights.join()];
      this.#fingerprint = texts.map((text) => hash(text).toString(36)).join('-');
    }
    return this.#fingerprint;
  }

  spell(word: number): string {
    return spell(this.keys[word]!, this.list);
  }

  find(key: Key): number | undefined {
    let [low, high] = [0, this.keys.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.keys[middle]! < key) low = middle + 1;
      else high = middle;
    }
    return this.keys[low] === key ? low : undefined;
  }

  /** The possible answers that fit the tables, in list order. */
  remaining(tables: Tables): WordSet {
    const broken = this.kernel.filter(tables);
    const chain = new Chain(this.keys.length);
    chain.strike((word) => broken[word] !== 0 || this.weights[word] === 0);
    return chain.indices();
  }

  heaviestFirst(words: WordSet): WordSet {
    return heaviestFirst(words, this.weights);
  }

  weightOf(words: WordSet): number {
    return words.reduce((sum, word) => sum + this.weights[word]!, 0);
  }

  /** The groups that `guess` splits `set` into, each in the order of the set. */
  split(guess: Key, set: WordSet): Part[] {
    const codes = this.kernel.judge(this.find(guess) ?? this.kernel.spare(guess, 1), set);
    const groups = new Map<number, number[]>();
    for (let index = 0; index < set.length; index++) {
      const group = groups.get(codes[index]!);
      if (group) group.push(set[index]!);
      else groups.set(codes[index]!, [set[index]!]);
    }
    return Array.from(groups, ([code, words]) => ({
      result: resultOfCode(code, guess.length),
      set: new Int32Array(words),
    }));
  }
}
