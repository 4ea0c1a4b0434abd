import { isMainThread, parentPort, Worker } from 'node:worker_threads';
import { servePool } from '@raadgever/engine/lab';

export { createPool } from '@raadgever/engine/lab';

/** Runs this module in a thread. */
export function startThread(): Worker {
  return new Worker(new URL(import.meta.url));
}

if (!isMainThread) servePool(parentPort!);
