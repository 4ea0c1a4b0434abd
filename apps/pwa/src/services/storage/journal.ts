import * as v from 'valibot';
import { newId } from '../id';
import { changeRow, ownDatabase } from './database';
import { parseJson } from './envelope';

// A page that closes aborts its database writes. localStorage is synchronous, so the
// last changes wait there for the next start.
const prefixOf = (database: string): string => `${database}:unsaved:`;
const entrySchema = v.object({
  version: v.literal(1),
  follows: v.array(v.nullable(v.string())),
  text: v.string(),
});

/** `follows` lists the revisions that `text` may replace; null stands for no row at all. */
export function writeJournal(name: string, follows: (string | null)[], text: string): void {
  try {
    localStorage.setItem(prefixOf(ownDatabase()) + name, JSON.stringify({ version: 1, follows, text }));
  } catch {
    // Full or blocked, and the page is going: there is nobody left to tell.
  }
}

function journalKeys(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

export async function replayJournal(database: string): Promise<void> {
  const prefix = prefixOf(database);
  for (const key of journalKeys(prefix)) {
    const entry = parseJson(entrySchema, localStorage.getItem(key) ?? '');
    if (entry) {
      await changeRow(
        key.slice(prefix.length),
        (old) =>
          entry.follows.includes(old?.revision ?? null)
            ? { row: { revision: newId(), text: entry.text } }
            : undefined,
        database,
      );
    }
    localStorage.removeItem(key);
  }
}
