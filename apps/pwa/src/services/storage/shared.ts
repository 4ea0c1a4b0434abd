// An older copy of the app may go on saving to the shared database: under another path of this origin, or in a tab
// that was open during the update.
import { readRows, readTaken, SHARED_DATABASE, startFromShared } from './database';
import type { Rows, Step } from './types';

/** The shared documents as they were last taken in, and as they are now. */
export interface News extends Step<Rows> {
  readonly written: readonly string[];
}

/** At the first start under a path, this copies the shared database. */
export async function readNews(): Promise<News> {
  const [after, taken] = await Promise.all([readRows(SHARED_DATABASE), readTaken()]);
  const isFirst = taken.size === 0 && after.size > 0;
  // Where there is no room for a copy, all of it is news, and so at least in memory.
  if (isFirst) await startFromShared(after).catch(() => {});
  const before = isFirst ? await readTaken() : taken;
  const written = [...after.keys()].filter(
    (name) => after.get(name)!.revision !== before.get(name)?.revision,
  );
  return { before, after, written };
}
