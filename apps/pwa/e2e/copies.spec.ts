import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, guess } from './support/playing';
import { DIST } from './support/server';
import { SolverScreen } from './support/solver-screen';
import {
  backupOf,
  exportBackup,
  exportDocuments,
  SHARED,
  importBackup,
  openBarePage,
  readFixture,
  rowOf,
  rowsOf,
  seed,
  storedDocument,
  writeRows,
} from './support/stored';

const HISTORY = readFixture('documents/history.v1.json');
const IN_SHARED = { database: SHARED };
let host: string;

test.use({ reducedMotion: 'reduce' });

/** This build under `a` and `b`, and under `older` changed to save to the shared database as the first releases do. */
test.beforeAll(() => {
  host = mkdtempSync(join(tmpdir(), 'raadgever-'));
  for (const path of ['a', 'b', 'older']) cpSync(DIST, join(host, path), { recursive: true });
  const ownName = /`raadgever \$\{new URL[^}]*\}`/;
  const scripts = readdirSync(join(DIST, 'assets')).map((file) => join(host, 'older/assets', file));
  const script = scripts.find((file) => ownName.test(readFileSync(file, 'utf8')))!;
  const text = readFileSync(script, 'utf8');
  writeFileSync(script, text.replace('`raadgever`', '`unused`').replace(ownName, '`raadgever`'));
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

async function saveAsOlder(page: Page, documents: Record<string, object>) {
  await writeRows(page, rowsOf(documents), IN_SHARED);
  await page.evaluate(() => new BroadcastChannel('raadgever').postMessage('changed'));
}

/** The first guess of each finished game. */
async function openers(page: Page) {
  const { history } = await exportDocuments(page);
  return history?.data.map(({ game }) => game.turns[0].guess) ?? [];
}

test('copies under two paths keep their own games', async ({ page, context, site }) => {
  site.deploy(host);
  const other = await context.newPage();
  await loseGame(page, 'a', 'buigt');
  await loseGame(other, 'b', 'kater');
  expect([await openers(page), await openers(other)]).toEqual([['buigt'], ['kater']]);
  await importBackup(other, backupOf({}));
  expect([await openers(page), await openers(other)]).toEqual([['buigt'], []]);
});

test('a second screen shows the studio of its own copy only', async ({ page, context, site }) => {
  site.deploy(host);
  const [own, other] = [await context.newPage(), await context.newPage()];
  await other.goto('./b/#/show/screen');
  await own.goto('./a/index.html#/show/screen');
  await page.goto('./a/#/show');
  await button(page, 'Start de show').tap();
  await expect(own.getByRole('timer')).toBeVisible();
  await expect(other.getByText('Dit is het tweede scherm')).toBeVisible();
});

test('an older and a newer copy cannot lose each other’s games', async ({ page, context, site }) => {
  site.deploy(host);
  const old = await context.newPage();
  await loseGame(old, 'older', 'buigt');
  await page.goto('./a/#/settings');
  expect(await openers(page)).toEqual(['buigt']);

  await importBackup(page, backupOf({}));
  await loseGame(page, 'a', 'kater');
  await loseGame(old, 'older', 'water');
  await expect.poll(async () => (await storedDocument(page, 'history')).length).toBe(2);
  expect([await openers(old), await openers(page)]).toEqual([
    ['buigt', 'water'],
    ['kater', 'water'],
  ]);

  // As the older copy finds it when it is updated in its turn.
  await old.goto('./b/#/settings');
  expect(await openers(old)).toEqual(['buigt', 'water']);

  await old.goto('./older/#/settings');
  await importBackup(old, backupOf({}));
  await page.reload();
  expect([await openers(old), await openers(page)]).toEqual([[], ['kater', 'water']]);
});

test('a solver game that an older tab finishes after the update ends here too, and counts once', async ({
  page,
}) => {
  const solver = new SolverScreen(page);
  const {
    data: [board],
  } = readFixture('documents/solver-boards.v1.json');
  const {
    game: { turns, ...game },
    id,
  } = HISTORY.data[0];
  const shelfAt = (count: number, id?: string) => ({
    'solver-boards': {
      version: 1,
      data: [
        {
          preset: 'lingo',
          game: { ...game, turns: turns.slice(0, count) },
          draft: { ...board.draft, tiles: [], marks: [] },
          pasted: [],
          id,
        },
      ],
    },
  });
  const choice = { version: 1, data: { preset: 'lingo', rules: { lingo: game.rules } } };
  await seed(page, { 'game-choice': choice, ...shelfAt(1) }, './', SHARED);
  await solver.skipQuestions();
  await expect.poll(async () => (await storedDocument(page, 'solver-boards'))[0].time).toBeDefined();

  await saveAsOlder(page, { ...shelfAt(2, id), history: { ...HISTORY, data: HISTORY.data.slice(0, 1) } });
  await expect(page.getByRole('main')).toContainText('Geraden in 2 beurten');
  expect(await solver.recorded()).toBe(1);
  expect(await storedDocument(page, 'solver-boards')).toHaveLength(1);
});

test('undoing a restore keeps what an older copy saved in between', async ({ page }) => {
  await seed(page, { history: { ...HISTORY, data: HISTORY.data.slice(0, 1) } }, './#/settings', SHARED);
  await importBackup(page, backupOf({}));
  await page.locator('.toast').hover();
  await saveAsOlder(page, { history: HISTORY });
  await expect.poll(() => storedDocument(page, 'history')).toBeDefined();
  await button(page, 'Ongedaan maken').tap();
  await expect.poll(() => storedDocument(page, 'history')).toEqual(HISTORY.data);
});

test('an update takes along what was damaged, unknown or unsaved, and leaves the older rows as they are', async ({
  page,
}) => {
  const unknown = { version: 1, data: 'later' };
  const damaged = { name: 'show', text: '{"vers' };
  await openBarePage(page);
  await writeRows(page, { ...rowsOf({ history: HISTORY, unknown }), 'game-choice': rowOf('42') }, IN_SHARED);
  await writeRows(page, { 'show 1': damaged }, { ...IN_SHARED, store: 'damaged' });
  const unsaved = JSON.stringify(readFixture('unsaved-settings.v1.json'));
  await page.evaluate((text) => localStorage.setItem('raadgever:unsaved:settings', text), unsaved);
  await page.goto('./#/settings');
  await page.getByRole('radio', { name: 'Nederlands' }).tap();
  expect(JSON.parse(await exportBackup(page))).toMatchObject({
    documents: { history: HISTORY, unknown, settings: { data: { language: 'nl', theme: 'dark' } } },
    damaged: [{ name: 'game-choice', text: '42' }, damaged],
  });
  expect(await storedDocument(page, 'settings', SHARED)).toMatchObject({ language: 'en' });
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
  await seed(page, { history: { ...HISTORY, data: games } }, './#/settings', SHARED);
  await expect(page.locator('.toast')).toContainText('De opslag is vol');
  expect(await openers(page)).toHaveLength(games.length);

  await setQuota(1e8);
  await page.reload();
  await expect.poll(async () => (await storedDocument(page, 'history'))?.length).toBe(games.length);
});
