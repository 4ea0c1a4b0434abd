import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { DATABASES } from '../src/services/storage/database';
import { expect, test } from './support/fixtures';
import { button, guess } from './support/playing';
import { DIST } from './support/server';
import {
  backupOf,
  exportBackup,
  exportDocuments,
  FIRST_DATABASE,
  importBackup,
  openBarePage,
  openSettings,
  readFixture,
  rowOf,
  rowsOf,
  seed,
  storedDocument,
  writeRows,
} from './support/stored';

const HISTORY = readFixture('documents/history.v1.json');
const IN_FIRST = { database: FIRST_DATABASE };
/** This build under three paths, with the databases of the release before, its own, and the one after. */
const COPIES = { previous: DATABASES.slice(1), current: DATABASES, next: ['next', ...DATABASES] };
let host: string;

test.use({ reducedMotion: 'reduce' });

test.beforeAll(() => {
  host = mkdtempSync(join(tmpdir(), 'raadgever-'));
  const literalOf = (names: readonly string[]) => `[${names.map((name) => `\`${name}\``).join()}]`;
  const read = (file: string) => readFileSync(join(DIST, 'assets', file), 'utf8');
  const script = readdirSync(join(DIST, 'assets')).find((file) => read(file).includes(literalOf(DATABASES)))!;
  for (const [path, names] of Object.entries(COPIES)) {
    cpSync(DIST, join(host, path), { recursive: true });
    writeFileSync(
      join(host, path, 'assets', script),
      read(script).replace(literalOf(DATABASES), literalOf(names)),
    );
  }
});
test.afterAll(() => rmSync(host, { recursive: true }));

async function loseGame(page: Page, path: string, word: string) {
  await page.goto(`./${path}/#/play/practice`);
  await guess(page, word);
  await button(page, 'Opgeven').tap();
  await button(page, 'Toon het woord').tap();
  await expect(page.getByRole('dialog').getByRole('button', { name: 'Delen' })).toBeVisible();
  await page.goto(`./${path}/index.html#/settings`);
}

/** The first guess of each finished game. */
async function openers(page: Page) {
  const { history } = await exportDocuments(page);
  return history?.data.map(({ game }) => game.turns[0].guess) ?? [];
}

for (const [older, newer] of [
  ['previous', 'current'],
  ['current', 'next'],
] as const) {
  test(`the ${older} and the ${newer} release on one origin keep each other’s games`, async ({
    page,
    context,
    site,
  }) => {
    site.deploy(host);
    const old = await context.newPage();
    await loseGame(old, older, 'buigt');
    await page.goto(`./${newer}/#/settings`);
    expect(await openers(page)).toEqual(['buigt']);

    await importBackup(page, backupOf({}));
    await loseGame(page, newer, 'kater');
    expect([await openers(old), await openers(page)]).toEqual([['buigt'], ['kater']]);

    await loseGame(old, older, 'water');
    await expect.poll(async () => (await storedDocument(page, 'history', COPIES[newer][0])).length).toBe(2);
    expect([await openers(old), await openers(page)]).toEqual([
      ['buigt', 'water'],
      ['kater', 'water'],
    ]);

    await importBackup(old, backupOf({}));
    await page.reload();
    expect([await openers(old), await openers(page)]).toEqual([[], ['kater', 'water']]);
  });
}

test('an update brings back nothing that was removed under its own path', async ({ page, site }) => {
  site.deploy(join(host, 'current'));
  await seed(page, { history: HISTORY }, './#/settings', FIRST_DATABASE);
  await importBackup(page, backupOf({}));
  site.deploy(join(host, 'next'));
  await page.reload();
  expect(await openers(page)).toEqual([]);
  expect(await page.evaluate(() => indexedDB.databases())).toContainEqual({ name: 'next', version: 1 });
});

test('a copy that is updated last has its games, whatever was removed under another path', async ({
  page,
  site,
}) => {
  site.deploy(host);
  await seed(page, { history: HISTORY }, './current/#/settings', FIRST_DATABASE);
  await importBackup(page, backupOf({}));
  site.deploy(DIST);
  await openSettings(page);
  expect((await exportDocuments(page)).history.data).toEqual(HISTORY.data);
});

test('an update takes along what was damaged, unknown or unsaved, and leaves the older rows as they are', async ({
  page,
}) => {
  const unknown = { version: 1, data: 'later' };
  const damaged = { name: 'show', text: '{"vers' };
  await openBarePage(page);
  await writeRows(page, { ...rowsOf({ history: HISTORY, unknown }), 'game-choice': rowOf('42') }, IN_FIRST);
  await writeRows(page, { 'show 1': damaged }, { ...IN_FIRST, store: 'damaged' });
  const unsaved = JSON.stringify(readFixture('unsaved-settings.v1.json'));
  await page.evaluate((text) => localStorage.setItem('raadgever:unsaved:settings', text), unsaved);
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Nederlands' }).tap();
  expect(JSON.parse(await exportBackup(page))).toMatchObject({
    documents: { history: HISTORY, unknown, settings: { data: { language: 'nl', theme: 'dark' } } },
    damaged: [{ name: 'game-choice', text: '42' }, damaged],
  });
  expect(await storedDocument(page, 'settings', FIRST_DATABASE)).toMatchObject({ language: 'en' });
});

test('what version 1 of the store says was taken in does not come over again', async ({ page }) => {
  const taken = readFixture('taken.v1.json');
  const [[, { text }]] = taken[`${FIRST_DATABASE} /`];
  await openBarePage(page);
  await writeRows(page, taken, { store: 'taken' });
  await writeRows(page, rowsOf({ history: HISTORY }), IN_FIRST);
  await openSettings(page);
  expect(JSON.parse(text).data).toEqual(HISTORY.data.slice(0, 1));
  expect((await exportDocuments(page)).history.data).toEqual(HISTORY.data.slice(1));
});

test('an update on full storage shows the games, and saves them when there is room', async ({
  page,
  context,
  site,
}) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  const games = Array.from({ length: 2000 }, () => ({ ...HISTORY.data[0], id: crypto.randomUUID() }));
  await setQuota(1_200_000);
  await seed(page, { history: { ...HISTORY, data: games } }, './#/settings', FIRST_DATABASE);
  await expect(page.locator('.toast')).toContainText('De opslag is vol');
  expect(await openers(page)).toHaveLength(games.length);

  await setQuota(1e8);
  await page.reload();
  await expect.poll(async () => (await storedDocument(page, 'history'))?.length).toBe(games.length);
});
