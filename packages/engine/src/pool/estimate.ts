import type { Steps } from '../kernel/types.js';
import type { Node } from '../strategies/node.js';
import type { WordIndex } from '../words/word-index.js';

/** Guesses beyond the next two that a group takes, for each squared bit of its entropy. It fits proven trees. */
const GUESSES_PER_SQUARED_BIT = 0.016;

/**
 * For each guess, about how many more guesses it leaves, from the groups that it makes alone. With `after`,
 * it is played second to that word. A group is won at once if its likeliest word is right, else mostly in two.
 */
export function* estimate(
  words: WordIndex,
  { node: { position, set }, guesses, after }: { node: Node; guesses: readonly number[]; after?: number },
): Steps<number[]> {
  const odds = words.oddsOf(position);
  const parts = after === undefined ? [set] : words.split(words.keys[after]!, set).map((part) => part.set);
  const groups = parts.filter((part) => part.length > 1 || part[0] !== after);
  const answers = Int32Array.from(groups.flatMap((group) => [...group]));
  const weights = Float64Array.from(answers, (word) => odds.weights[word]!);
  const spreads = weights.map((weight) => weight * Math.log2(weight));
  const total = odds.weightOf(set);
  const win = 3 ** words.list.length - 1;
  const [mass, spread] = [new Float64Array(win + 1), new Float64Array(win + 1)];
  // A set is sorted heaviest first, so the first answer with a result is its likeliest.
  const firsts = new Int32Array(answers.length);

  function score(codes: Int32Array): number {
    let [sum, at] = [0, 0];
    for (const { length } of groups) {
      let results = 0;
      for (const end = at + length; at < end; at++) {
        const code = codes[at]!;
        if (mass[code] === 0) firsts[results++] = at;
        mass[code]! += weights[at]!;
        spread[code]! += spreads[at]!;
      }
      while (results > 0) {
        const first = firsts[--results]!;
        const code = codes[first]!;
        const [weight, heaviest] = [mass[code]!, weights[first]!];
        const bits = weight === heaviest ? 0 : Math.log2(weight) - spread[code]! / weight;
        if (code !== win) sum += weight * (2 + GUESSES_PER_SQUARED_BIT * bits * bits) - heaviest;
        mass[code] = spread[code] = 0;
      }
    }
    return sum / total;
  }

  const scores: number[] = [];
  for (const guess of guesses) {
    scores.push(score(words.kernel.judge(guess, answers)));
    yield;
  }
  return scores;
}
