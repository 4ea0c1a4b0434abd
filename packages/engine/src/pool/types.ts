import type { Progress, SearchOptions } from '../solver/types.js';

export interface PoolProgress extends Omit<Progress, 'stage'> {
  /** Words are estimated, the best are rated, and a proof goes through all. A group is the answers with one result. */
  readonly stage: Progress['stage'] | 'estimates' | 'ratings' | 'groups';
}

export interface PoolOptions extends SearchOptions {
  readonly onProgress?: (progress: PoolProgress) => void;
  /** Gets the state of the work as text: at most once a second, and when the call ends. */
  readonly onCheckpoint?: (checkpoint: string) => void;
  /** A checkpoint of the same call, to go on from. */
  readonly resume?: string;
}
