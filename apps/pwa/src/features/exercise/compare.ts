import { hint, judge, type Mark, RaadgeverError, type Rules, splitWord } from '@raadgever/engine';
import type { Cell } from '@/ui/game/cells';

export interface Comparison {
  /** Either is the error that it gave: with an ij, two words can fit the one and not the other. */
  readonly simple: string | RaadgeverError;
  readonly real: { readonly result: string; readonly cells: readonly Cell[] } | RaadgeverError;
  /** The positions at which the two disagree, or null if they do not count the same letters. */
  readonly differences: readonly number[] | null;
}

function orError<Value>(compute: () => Value): Value | RaadgeverError {
  try {
    return compute();
  } catch (error) {
    if (error instanceof RaadgeverError) return error;
    throw error;
  }
}

function markOfHint(letter: string): Mark {
  if (letter === '.') return '.';
  return letter === letter.toUpperCase() ? '!' : '?';
}

export function compare(
  guess: string,
  answer: string,
  spelling: Pick<Rules, 'ij' | 'alphabet' | 'yellows'>,
): Comparison {
  const simple = orError(() => hint(guess, answer));
  const real = orError(() => {
    const result = judge(guess, answer, spelling);
    return {
      result,
      cells: splitWord(guess, spelling).map((tile, at) => ({ tile, mark: result[at] as Mark })),
    };
  });
  if (typeof simple !== 'string' || real instanceof RaadgeverError || simple.length !== real.result.length) {
    return { simple, real, differences: null };
  }
  const differences = [...simple].flatMap((letter, at) =>
    markOfHint(letter) === real.result[at] ? [] : [at],
  );
  return { simple, real, differences };
}
