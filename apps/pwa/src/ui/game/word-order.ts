import { foldText } from './typing';

export type WordOrder = 'likelihood' | 'alphabet';

/**
 * The indices of `chances`, likeliest first and otherwise in the given order. Many words share a chance, so
 * buckets do in linear time what would make a sort of 25,000 words stall a phone.
 */
export function orderByLikelihood(chances: readonly number[]): number[] {
  const buckets = new Map<number, number[]>();
  chances.forEach((chance, index) => {
    const bucket = buckets.get(chance);
    if (bucket) bucket.push(index);
    else buckets.set(chance, [index]);
  });
  const order: number[] = [];
  for (const chance of Float64Array.from(buckets.keys()).sort().reverse()) {
    for (const index of buckets.get(chance) ?? []) order.push(index);
  }
  return order;
}

const { compare } = new Intl.Collator('en');

/** Lists put further tiles after z, but readers look for ä under a. Being nearly sorted, they sort quickly. */
export function orderByAlphabet(words: readonly string[]): number[] {
  return words.map((_, index) => index).sort((a, b) => compare(words[a]!, words[b]!));
}

/** Keeps the indices of the words that hold `query`, as it is written or without its accents. */
export function searchWords(words: readonly string[], order: number[], query: string): number[] {
  const written = query.trim().toLowerCase().normalize('NFC');
  const forms = [written, foldText(written)];
  return written ? order.filter((index) => forms.some((form) => words[index]!.includes(form))) : order;
}
