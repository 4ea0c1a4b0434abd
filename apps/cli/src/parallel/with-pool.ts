import type { WordList } from '@raadgever/engine';
import type { Pool, PoolOptions } from '@raadgever/engine/lab';
import { type PoolFlags, searchOptionsOf } from '../input/options.js';
import { withProgress } from '../output/progress.js';
import { openCheckpointFile } from './checkpoint-file.js';

/** A long proof gains from a larger memo than a phone can spare. */
const PROOF_MEMO_BYTES = 256 * 2 ** 20;

/** Runs one call of a pool with the flags' threads and checkpoint, and shows its progress. */
export async function withPool<Result>(
  list: WordList,
  flags: PoolFlags,
  work: (pool: Pool, options: PoolOptions) => Promise<Result>,
): Promise<Result> {
  const file = flags.checkpoint === undefined ? {} : openCheckpointFile(flags.checkpoint);
  const { createPool, startThread } = await import('./thread.js');
  const workers = flags.threads === 1 ? [] : Array.from({ length: flags.threads }, startThread);
  try {
    const memoBytes = flags.strategy === 'exact' ? PROOF_MEMO_BYTES : undefined;
    const pool = await createPool(list, { workers, memoBytes });
    return await withProgress('Searching', (onProgress, signal) =>
      work(pool, { ...searchOptionsOf(flags), ...file, onProgress, signal }),
    ).finally(pool.dispose);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
