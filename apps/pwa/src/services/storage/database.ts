import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import type { Damaged, Row, Rows } from './types';

/**
 * The newest first. Copies of the app on one origin share these, so a release that changes a format puts a new one
 * in front: an older copy then keeps all that it can read, and cannot reach the rest.
 */
export const DATABASES = ['raadgever-2', 'raadgever'] as const;
export const [OWN_DATABASE, ...OLDER_DATABASES] = DATABASES;

const STORES = ['documents', 'damaged', 'taken'];
const rowSchema = v.object({ revision: v.string(), text: v.string() });
const damagedSchema = v.object({ name: v.string(), text: v.string() });

const connections = new Map<string, Promise<IDBPDatabase>>();

function connect(name: string): Promise<IDBPDatabase> {
  const connection =
    connections.get(name) ??
    openDB(name, 1, {
      upgrade: (database) => STORES.forEach((store) => database.createObjectStore(store)),
      blocking: (_current, _next, event) => (event.target as IDBDatabase).close(),
    });
  connections.set(name, connection);
  return connection;
}

/** Browsers close connections without a word, and a block may be lifted: failed work gets a fresh one, once. */
async function withDatabase<Result>(
  name: string,
  work: (database: IDBPDatabase) => Promise<Result>,
): Promise<Result> {
  try {
    return await work(await connect(name));
  } catch {
    (await connections.get(name)?.catch(() => undefined))?.close();
    connections.delete(name);
    return work(await connect(name));
  }
}

/** The first read reports a failure. */
export function openDatabasesAhead(): void {
  for (const name of DATABASES) withDatabase(name, async () => {}).catch(() => {});
}

function write(
  work: (tx: IDBPTransaction<unknown, string[], 'readwrite'>) => Promise<void>,
  name: string = OWN_DATABASE,
): Promise<void> {
  return withDatabase(name, async (database) => {
    const tx = database.transaction([...database.objectStoreNames], 'readwrite');
    const working = work(tx).catch((error: unknown) => {
      // All or nothing. A transaction that failed by itself has been aborted already.
      if (!tx.error) tx.abort();
      throw tx.error ?? error;
    });
    await Promise.all([working, tx.done]);
  });
}

/** Anything else in the store is passed on as text, to be found damaged and kept. */
function toRow(value: unknown): Row {
  if (v.is(rowSchema, value)) return value;
  return { revision: 'unknown', text: typeof value === 'string' ? value : String(JSON.stringify(value)) };
}

/** The first database has no store `taken`. */
function readStore(name: string, store: string): Promise<[string, unknown][]> {
  return withDatabase(name, async (database) => {
    if (!database.objectStoreNames.contains(store)) return [];
    const tx = database.transaction(store);
    const [keys, values] = await Promise.all([tx.store.getAllKeys(), tx.store.getAll(), tx.done]);
    return keys.map((key, index) => [String(key), values[index]]);
  });
}

export async function readRows(database: string = OWN_DATABASE): Promise<Rows> {
  return new Map((await readStore(database, 'documents')).map(([name, value]) => [name, toRow(value)]));
}

export async function readDamaged(): Promise<Damaged[]> {
  const values: unknown[] = await withDatabase(OWN_DATABASE, (database) => database.getAll('damaged'));
  return values.filter((value) => v.is(damagedSchema, value));
}

export interface Write {
  readonly row: Row;
  /** Whether the row that is replaced must be kept as damaged. */
  readonly keepOld?: boolean;
}

/** Reads and writes a row in one transaction, so that no other tab comes between. */
export function changeRow(
  name: string,
  change: (old: Row | undefined) => Write | undefined,
  database?: string,
): Promise<void> {
  return write(async (tx) => {
    const value: unknown = await tx.objectStore('documents').get(name);
    const old = value === undefined ? undefined : toRow(value);
    const next = change(old);
    if (!next) return;
    if (old && next.keepOld) {
      await tx.objectStore('damaged').put({ name, text: old.text }, `${name} ${next.row.revision}`);
    }
    await tx.objectStore('documents').put(next.row, name);
  }, database);
}

export function replaceRows(rows: Rows): Promise<void> {
  return write(async (tx) => {
    await tx.objectStore('documents').clear();
    for (const [name, row] of rows) await tx.objectStore('documents').put(row, name);
  });
}

export function clearDamaged(): Promise<void> {
  return write((tx) => tx.objectStore('damaged').clear());
}

/**
 * Each path keeps track for itself. A copy that is updated last so finds all that it showed before, also what the
 * player has since removed under another path.
 */
function takenKey(older: string): string {
  return `${older} ${new URL('./', location.href).pathname}`;
}

/** The rows of an older database as they were when they were last taken in. */
export async function readTaken(older: string): Promise<Rows | undefined> {
  const entries = await withDatabase(OWN_DATABASE, (database) => database.get('taken', takenKey(older)));
  return entries && new Map(entries);
}

export function writeTaken(older: string, rows: Rows): Promise<void> {
  return write(async (tx) => void (await tx.objectStore('taken').put([...rows], takenKey(older))));
}

/** If this database was never used and the older one was, makes it a copy of that. Its documents are `rows`. */
export async function startFrom(older: string, rows: Rows): Promise<void> {
  const [damaged, taken] = await Promise.all([readStore(older, 'damaged'), readStore(older, 'taken')]);
  if (rows.size + damaged.length + taken.length === 0) return;
  const contents = {
    documents: [...rows],
    damaged,
    taken: [...taken, [takenKey(older), [...rows]] as const],
  };
  await write(async (tx) => {
    for (const store of STORES) if ((await tx.objectStore(store).count()) > 0) return;
    for (const [store, entries] of Object.entries(contents))
      for (const [key, value] of entries) await tx.objectStore(store).put(value, key);
  });
}
