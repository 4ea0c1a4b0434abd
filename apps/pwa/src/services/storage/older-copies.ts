// An older copy of the app saves to a database of its own. It may stand under another path of this origin, or in a
// tab that was open during the update.
import { OLDER_DATABASES, readRows, readTaken, startFrom } from './database';
import type { Rows } from './types';

/** An older database that has been written to since it was last taken in. */
export interface News {
  readonly database: string;
  readonly before: Rows;
  readonly after: Rows;
  /** The names of the rows that were written. */
  readonly changed: readonly string[];
}

async function readNews(database: string): Promise<News> {
  const [after, taken] = await Promise.all([readRows(database), readTaken(database)]);
  // Where there is no room for a copy, all of it is news, and so at least in memory.
  if (!taken) await startFrom(database, after).catch(() => {});
  const before: Rows = taken ?? (await readTaken(database)) ?? new Map();
  const changed = [...after.keys()].filter((name) => after.get(name)!.text !== before.get(name)?.text);
  return { database, before, after, changed };
}

/** At the first start after an update, this copies the newest database that was in use. */
export async function findNews(): Promise<News[]> {
  const found: News[] = [];
  for (const database of OLDER_DATABASES) {
    // A fault in an older database must not keep the app from its own.
    const news = await readNews(database).catch(() => undefined);
    if (news?.changed.length) found.push(news);
  }
  return found;
}
