import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, type Page } from '@playwright/test';

/** Where the first releases keep their documents. */
export const SHARED = 'raadgever';
const ownDatabase = (page: Page) => `raadgever ${new URL('./', page.url()).pathname}`;

export const fixturePath = (name: string) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const readFixture = (name: string) => JSON.parse(readFileSync(fixturePath(name), 'utf8'));

export function backupOf(documents: object) {
  return JSON.stringify({ ...readFixture('backup.v1.json'), documents, damaged: [] });
}

export async function openSettings(page: Page) {
  await page.goto('./#/settings');
  await expect(page.getByRole('button', { name: 'Back-up maken' })).toBeVisible();
}

/** Presses the export button on the settings screen, and gives the file's text. */
export async function exportBackup(page: Page) {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Back-up maken' }).tap(),
  ]);
  expect(download.suggestedFilename()).toMatch(/^raadgever-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

export const exportDocuments = async (page: Page) => JSON.parse(await exportBackup(page)).documents;

export async function offerBackup(page: Page, text: string) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Back-up terugzetten' }).tap(),
  ]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

export async function importBackup(page: Page, text: string) {
  await offerBackup(page, text);
  await page.getByRole('button', { name: 'Vervangen' }).tap();
  await expect(page.getByText('De back-up is teruggezet.')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

/** Writes straight into a database of the app, as a fault or another build would. */
export function writeRows(
  page: Page,
  rows: Record<string, unknown>,
  { database = ownDatabase(page), store = 'documents' } = {},
) {
  const stores = ['documents', 'damaged', ...(database === SHARED ? [] : ['taken'])];
  return page.evaluate(
    ({ rows, database, store, stores }) =>
      new Promise((resolve) => {
        const opening = indexedDB.open(database);
        opening.onupgradeneeded = () => stores.forEach((name) => opening.result.createObjectStore(name));
        opening.onsuccess = () => {
          const tx = opening.result.transaction(store, 'readwrite');
          for (const [name, row] of Object.entries(rows)) tx.objectStore(store).put(row, name);
          tx.oncomplete = () => resolve(opening.result.close());
        };
      }),
    { rows, database, store, stores },
  );
}

/** Reads a document's data from the real database, once the app has made it. */
export function storedDocument(page: Page, name: string, database = ownDatabase(page)) {
  return page.evaluate(
    async ({ name, database }) => {
      const result = <Result>(request: IDBRequest<Result>) =>
        new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
      const connection = await result(indexedDB.open(database));
      const row = await result(connection.transaction('documents').objectStore('documents').get(name));
      connection.close();
      return row && JSON.parse(row.text).data;
    },
    { name, database },
  );
}

export const rowOf = (text: string) => ({ revision: crypto.randomUUID(), text });

export function rowsOf(documents: Record<string, object>) {
  return Object.fromEntries(
    Object.entries(documents).map(([name, envelope]) => [name, rowOf(JSON.stringify(envelope))]),
  );
}

export async function openBarePage(page: Page, url = './') {
  // Without an icon, a browser with windows asks for one that is not there.
  const bare = { contentType: 'text/html', body: '<link rel="icon" href="data:,">' };
  await page.route('**/seeding', (route) => route.fulfill(bare), { times: 1 });
  await page.goto(`${url.split('#')[0]}seeding`);
}

/** Opens the app at `url` with these envelopes stored. It starts only once: a bare page of the site writes them. */
export async function seed(page: Page, documents: Record<string, object>, url = './', database?: string) {
  await openBarePage(page, url);
  await writeRows(page, rowsOf(documents), { database });
  await page.goto(url);
}

/** Picks the strategy that needs no search, for tests that are not about the advice. */
export function preferQuickAdvice(page: Page, url = './') {
  const { version, data } = readFixture('documents/solver-preferences.v1.json');
  const preferences = { version, data: { ...data, strategy: 'tally', panel: 'keyboard' } };
  return seed(page, { 'solver-preferences': preferences }, `${url}#/settings`);
}
