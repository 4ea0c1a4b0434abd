import { batchesOf, type Task } from '../pool/task.js';
import type { Node } from '../strategies/node.js';

export interface Estimate {
  readonly guess: number;
  /** The word that it follows, if any. */
  readonly after: number | undefined;
  /** About how many guesses are left after it. */
  readonly score: number;
}

/** Pairs of a guess and an answer in one job: some hundredths of a second. */
const PAIRS_IN_BATCH = 8e6;

/** Estimates every guess, once after each of `firsts`. Each result is sorted best first. */
export async function estimateAll(
  task: Task,
  node: Node,
  guesses: readonly number[],
  firsts: readonly (number | undefined)[] = [undefined],
): Promise<Estimate[][]> {
  const found = firsts.map((): Estimate[] => []);
  const batches = [...batchesOf(guesses, () => node.set.length / PAIRS_IN_BATCH)];
  const jobs = firsts.flatMap((after, index) => batches.map((batch) => ({ after, index, batch })));
  let done = 0;
  await task.spread(jobs, async (run, { after, index, batch }) => {
    const scores = await run('estimate', { node, guesses: batch, after });
    batch.forEach((guess, at) => found[index]!.push({ guess, after, score: scores[at]! }));
    task.report('estimates', (done += batch.length), firsts.length * guesses.length);
  });
  return found.map((estimates) => estimates.sort(byScore));
}

export function byScore(a: Estimate, b: Estimate): number {
  return a.score - b.score || a.guess - b.guess;
}
