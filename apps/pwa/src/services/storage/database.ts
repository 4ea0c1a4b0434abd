import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import type { Damaged, Row, Rows } from './types';

/** Where the first releases save, under whatever path they stand. */
export const SHARED_DATABASE = 'raadgever';

/** Each path has its own, so that copies of the app on one origin cannot harm each other. */
export function ownDatabase(): string {
  return `raadgever ${new URL('./', location.href).pathname}`;
}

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
  for (const name of [ownDatabase(), SHARED_DATABASE]) withDatabase(name, async () => {}).catch(() => {});
}

type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

function write(work: (tx: Writing) => Promise<void>, name = ownDatabase()): Promise<void> {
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

function readStore(name: string, store: string): Promise<[string, unknown][]> {
  return withDatabase(name, async (database) => {
    const tx = database.transaction(store);
    const [keys, values] = await Promise.all([tx.store.getAllKeys(), tx.store.getAll(), tx.done]);
    return keys.map((key, index) => [String(key), values[index]]);
  });
}

export async function readRows(database = ownDatabase(), store = 'documents'): Promise<Rows> {
  return new Map((await readStore(database, store)).map(([name, value]) => [name, toRow(value)]));
}

export async function readDamaged(): Promise<Damaged[]> {
  const values: unknown[] = await withDatabase(ownDatabase(), (database) => database.getAll('damaged'));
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

async function fill(tx: Writing, store: string, entries: Iterable<[string, unknown]>): Promise<void> {
  await tx.objectStore(store).clear();
  for (const [key, value] of entries) await tx.objectStore(store).put(value, key);
}

export function replaceRows(rows: Rows): Promise<void> {
  return write((tx) => fill(tx, 'documents', rows));
}

export function clearDamaged(): Promise<void> {
  return write((tx) => tx.objectStore('damaged').clear());
}

/** The shared documents as they were when they were last taken in. */
export function readTaken(): Promise<Rows> {
  return readRows(ownDatabase(), 'taken');
}

export function replaceTaken(rows: Rows): Promise<void> {
  return write((tx) => fill(tx, 'taken', rows));
}

/** If the own database was never used, makes it a copy of the shared one, whose documents are `rows`. */
export async function startFromShared(rows: Rows): Promise<void> {
  const damaged = await readStore(SHARED_DATABASE, 'damaged');
  await write(async (tx) => {
    for (const store of STORES) if ((await tx.objectStore(store).count()) > 0) return;
    await fill(tx, 'documents', rows);
    await fill(tx, 'damaged', damaged);
    await fill(tx, 'taken', rows);
  });
}
