import { finish } from '../kernel/finish.js';
import { type Cost, FULL_WIDTH, type Steps } from '../kernel/types.js';
import type { WordList } from '../model/types.js';
import { type Branch, type Games, playBranches } from '../solver/tree.js';
import { WordIndex } from '../words/word-index.js';
import { pose } from '../strategies/node.js';
import type { Method } from '../strategies/strategy.js';

/** Plain data that can be posted to a thread. Only a hand reads it. */
export type Job = object;

/** Does jobs one after another, each to its end. */
export type Hand = (job: Job) => Promise<unknown>;

/** @internal */
export interface WeighJob {
  readonly branch: Branch;
  readonly method: Method;
  readonly guess: number;
  readonly bar: Cost;
}

/** @internal */
export interface PlayJob {
  readonly branch: Branch;
  readonly answers: ReadonlySet<number>;
  readonly method: Method;
}

function* perform(words: WordIndex, job: WeighJob | PlayJob): Steps<Cost | Games> {
  if ('answers' in job)
    return yield* playBranches(words, { roots: [job.branch], answers: job.answers }, job.method);
  pose(words, job.branch, job.method);
  return (yield* words.kernel.weigh(job.guess, job.bar, FULL_WIDTH)).cost;
}

/** A long proof gains from a larger memo than a phone can spare. */
const MEMO_BYTES = 256 * 2 ** 20;

export async function createHand(list: WordList, strategy: string | undefined): Promise<Hand> {
  const words = await WordIndex.open(list, strategy === 'exact' ? { memoBytes: MEMO_BYTES } : {});
  return async (job) => finish(perform(words, job as WeighJob | PlayJob));
}
