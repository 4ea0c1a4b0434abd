import { useEventListener } from '@vueuse/core';
import { newId } from '../id';
import { onReturn } from '../media';
import { ownDatabase, readRows, replaceRows, replaceTaken, SHARED_DATABASE } from './database';
import { textsIn } from './envelope';
import { replayJournal } from './journal';
import { LiveDocument } from './live-document';
import { askPersistence } from './persistence';
import { reportFailure, storageProblems } from './problems';
import { type News, readNews } from './shared';
import type { Damaged, Definitions, DocumentDefinition, Rows, StoredDocument } from './types';

/** Some browsers never answer a request to open a blocked database. */
const PATIENCE_MS = 5000;

const definitions = new Map<string, DocumentDefinition<unknown>>();
const opened = new Map<string, LiveDocument<unknown>>();
let rows: Rows = new Map();
let taken: Rows | undefined;
let channel: BroadcastChannel | undefined;
let defineAll = (): Promise<unknown> => Promise.resolve();
let queue: Promise<unknown> = Promise.resolve();

/** Database work runs one job at a time, so that this tab never races itself. */
function enqueue(job: () => Promise<void>): Promise<void> {
  const done = queue.then(job);
  queue = done.catch(() => {});
  return done;
}

function withPatience(work: Promise<void>): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error('The database does not answer.')), PATIENCE_MS);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

async function saveAll(): Promise<void> {
  const unsaved = [...opened.values()].filter((live) => live.unsaved);
  if (unsaved.length === 0) return;
  const outcomes = await Promise.allSettled(unsaved.map((live) => live.save()));
  channel?.postMessage('changed');
  const failure = outcomes.find((outcome) => outcome.status === 'rejected');
  if (failure) return reportFailure(failure.reason);
  storageProblems.delete('full');
  storageProblems.delete('blocked');
}

/** News counts as taken once it is saved. Until then it is found again at each refresh. */
async function takeIn(news: News): Promise<void> {
  const [{ applyNews }] = await Promise.all([import('./apply-news'), loadDefinitions()]);
  applyNews(news, definitions, open);
  await saveAll();
  if (storageProblems.has('full') || storageProblems.has('blocked')) return;
  await replaceTaken(news.after);
  taken = news.after;
}

async function refresh(): Promise<void> {
  // A fault in the shared database must not keep the app from its own.
  const news = await readNews().catch(() => undefined);
  taken = news?.before;
  rows = await readRows();
  for (const [name, live] of opened) live.follow(rows.get(name));
  storageProblems.delete('blocked');
  if (news?.written.length) await takeIn(news).catch(console.warn);
  await saveAll();
}

async function load(): Promise<void> {
  for (const database of [ownDatabase(), SHARED_DATABASE]) await replayJournal(database).catch(reportFailure);
  await refresh();
}

function open(definition: DocumentDefinition<unknown>): LiveDocument<unknown> {
  let live = opened.get(definition.name);
  if (!live) {
    live = new LiveDocument(definition, (name) => rows.get(name));
    opened.set(definition.name, live);
    if (live.unsaved) void enqueue(saveAll);
  }
  return live;
}

/** Declares a piece of stored state. It is parsed and checked when it is first used. */
export function defineDocument<Data>(definition: DocumentDefinition<Data>): StoredDocument<Data> {
  definitions.set(definition.name, definition);
  const live = (): LiveDocument<Data> => open(definition) as LiveDocument<Data>;
  return {
    definition,
    get value() {
      return live().state.value;
    },
    update(change) {
      live().update(change);
      void enqueue(saveAll);
      askPersistence(() => definition.holds?.(live().state.value));
    },
  };
}

/** Reactive, as a document's `value` is. */
export function currentData(definition: DocumentDefinition<unknown>): unknown {
  return open(definition).state.value;
}

/** Backups need every definition, also those of features whose code has not been loaded. */
export function setDefinitionLoader(load: () => Promise<unknown>): void {
  defineAll = load;
}

export async function loadDefinitions(): Promise<Definitions> {
  await defineAll();
  return definitions;
}

/** Reads what is stored and keeps in step with other tabs, also older ones. It never fails: the app also runs from memory. */
export async function startStorage(): Promise<void> {
  const catchUp = (): void => void enqueue(refresh).catch(reportFailure);
  try {
    channel = new BroadcastChannel('raadgever');
    channel.onmessage = catchUp;
  } catch {
    // Refused where storage is blocked.
  }
  // A frozen tab misses messages.
  onReturn(catchUp);
  useEventListener('pagehide', () => opened.forEach((live) => live.saveToJournal()));
  // What a closing tab left in the journal is taken up before a change made here would outdate it.
  useEventListener('storage', ({ newValue }) => newValue && enqueue(load).catch(reportFailure));
  await withPatience(enqueue(load)).catch(reportFailure);
}

/** Resolves when every change so far has been saved, or cannot be. */
export function whenSaved(): Promise<void> {
  return withPatience(enqueue(saveAll)).catch(reportFailure);
}

interface Snapshot {
  /** Every document's envelope, unsaved changes included. */
  readonly texts: Map<string, string>;
  /** What has not been set aside yet. */
  readonly damaged: Damaged[];
  readonly taken: Rows | undefined;
}

export async function snapshot(): Promise<Snapshot> {
  (await loadDefinitions()).forEach(open);
  await withPatience(enqueue(refresh)).catch(reportFailure);
  const texts = textsIn(rows);
  for (const [name, { text }] of opened) if (text !== undefined) texts.set(name, text);
  return { texts, taken, damaged: [...opened.values()].flatMap((live) => live.damaged ?? []) };
}

/** Replaces all documents, or none. Where storage is blocked they are replaced in memory. */
export async function replaceAll(texts: ReadonlyMap<string, string>): Promise<void> {
  const next = new Map([...texts].map(([name, text]) => [name, { revision: newId(), text }]));
  if (storageProblems.has('blocked')) {
    for (const definition of definitions.values()) {
      const data = new LiveDocument(definition, (name) => next.get(name)).state.value;
      open(definition).update(() => data);
    }
    return;
  }
  await enqueue(async () => {
    await replaceRows(next);
    rows = next;
    for (const [name, live] of opened) live.reset(next.get(name));
    channel?.postMessage('changed');
  });
}

/** Goes back to a snapshot. What an older copy has saved since then comes over again. */
export async function revertTo({ texts, taken: takenThen }: Snapshot): Promise<void> {
  await replaceAll(texts);
  if (takenThen)
    await withPatience(enqueue(() => replaceTaken(takenThen).then(refresh))).catch(reportFailure);
}
