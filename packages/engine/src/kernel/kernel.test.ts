import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arbitraryList, BUILDS, rulesFor } from '../../test/small-lists.js';
import { judgeKeys } from '../model/judge.js';
import { tablesOf } from '../model/tables.js';
import { keyOfTile } from '../model/tiles.js';
import { Lexicon } from '../strategies/lexicon.js';
import { finish } from './finish.js';
import { LOSS, UNKNOWN } from './types.js';

const RUNS = { seed: 2, numRuns: 40 };
const lists = fc.oneof(
  arbitraryList({ maxWords: 150 }),
  arbitraryList({ maxWords: 150, tiles: 'abcdefghklmnopqrstuvwxyz{' }),
);

function groupsOf({ keys, weights }, guess, set) {
  const groups = new Map();
  for (const word of set) {
    const result = judgeKeys(keys[guess], keys[word]);
    groups.set(result, [...(groups.get(result) ?? []), weights[word]]);
  }
  return [...groups.values()];
}

const sum = (values) => values.reduce((total, value) => total + value, 0);

describe.each(BUILDS)('the %s build', { timeout: 60_000 }, (build) => {
  const forAll = (check) =>
    fc.assert(
      fc.asyncProperty(lists, fc.nat(), async (list, pick) => {
        const lexicon = await Lexicon.open(list, { build });
        const every = Int32Array.from(lexicon.keys.keys());
        const set = lexicon.heaviestFirst(every.filter((word) => lexicon.weights[word] > 0));
        check({ lexicon, kernel: lexicon.kernel, keys: lexicon.keys, every, set, pick });
      }),
      RUNS,
    );

  test('judges as the plain judge does, also a guess outside the list', () =>
    forAll(({ lexicon, keys, every, pick }) => {
      const listed = keys[pick % keys.length];
      for (const guess of [listed, [...listed].reverse().join('')]) {
        const parts = lexicon.split(guess, every);
        expect(sum(parts.map(({ set }) => set.length))).toBe(keys.length);
        for (const { result, set } of parts)
          for (const word of set) expect(judgeKeys(guess, keys[word])).toBe(result);
      }
    }));

  test('keeps exactly the words that would have given the same results', () =>
    forAll(({ lexicon, kernel, keys, pick }) => {
      const [answer, ...guesses] = [1, 7, 31].map((step) => keys[Math.floor(pick / step) % keys.length]);
      const turns = guesses.map((guess) => ({ guess, result: judgeKeys(guess, answer) }));
      const broken = kernel.filter(
        tablesOf({ rules: rulesFor(lexicon.list), turns, start: undefined, known: [] }),
      );
      expect(keys.filter((_, word) => broken[word] === 0)).toEqual(
        keys.filter((key) => turns.every(({ guess, result }) => judgeKeys(guess, key) === result)),
      );
    }));

  test('tallies the words that hold each tile', () =>
    forAll(({ kernel, keys, set }) => {
      const count = (_, tile) => set.filter((word) => keys[word].includes(keyOfTile(tile))).length;
      expect([...kernel.tally(set)]).toEqual(Array.from({ length: 27 }, count));
    }));

  test('scores every guess by its weighted entropy', () =>
    forAll(({ lexicon, kernel, set }) => {
      kernel.pose({ set, left: 6, hard: false, least: [], fixed: 0 });
      const entropies = finish(kernel.entropies());
      const total = lexicon.weightOf(set);
      kernel.legalProbes().forEach((guess, index) => {
        const chances = groupsOf(lexicon, guess, set).map((weights) => sum(weights) / total);
        expect(entropies[index]).toBeCloseTo(-sum(chances.map((chance) => chance * Math.log2(chance))), 5);
      });
    }));

  test('gives every guess the bound that its groups imply', () =>
    forAll(({ lexicon, kernel, every, set: answers, pick }) => {
      const set = answers.slice(0, 3 + (pick % 70));
      const left = 2 + (pick % 2);
      kernel.pose({ set, left, hard: false, least: [], fixed: 0 });
      const total = lexicon.weightOf(set);
      const expected = [...every].flatMap((guess) => {
        const groups = groupsOf(lexicon, guess, set);
        const own = set.includes(guess) ? lexicon.weights[guess] : 0;
        if ((groups.length === 1 && !own) || (lexicon.list.entries[guess].name && guess !== set[0]))
          return [];
        const clash = BigInt(total - sum(groups.map((weights) => Math.max(...weights))));
        return [{ guess, bound: BigInt(2 * total - own) + clash * (left === 2 ? LOSS : 1n) }];
      });
      const { choices } = finish(kernel.rank(1000, UNKNOWN, false));
      expect(choices.toSorted((a, b) => a.guess - b.guess)).toEqual(expected);
    }));
});
