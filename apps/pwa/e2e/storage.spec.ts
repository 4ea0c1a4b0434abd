import type { Page } from '@playwright/test';
import { expect, expectAccessible, screenshot, test } from './support/fixtures';
import { button, guess } from './support/playing';
import {
  backupOf,
  exportBackup,
  exportDocuments,
  importBackup,
  offerBackup,
  openBarePage,
  openSettings,
  readFixture,
  rowOf,
  seed,
  storedDocument,
  writeRows,
} from './support/stored';

const HISTORY = readFixture('documents/history.v1.json');
const toggle = (page: Page, name: string) => page.getByRole('switch', { name });

test('a second tab follows the first', async ({ page, context }) => {
  const other = await context.newPage();
  await openSettings(other);
  await openSettings(page);
  await toggle(page, 'Hoog contrast').tap();
  await expect(toggle(other, 'Hoog contrast')).toBeChecked();
});

test('two tabs that miss each other’s messages still keep both changes', async ({ page, context }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const other = await context.newPage();
  await openSettings(other);
  await openSettings(page);
  await toggle(page, 'Hoog contrast').tap();
  await exportBackup(page);
  await expect(toggle(other, 'Hoog contrast')).not.toBeChecked();
  await toggle(other, 'Geluid').tap();
  await expect(toggle(other, 'Hoog contrast')).toBeChecked();
  expect((await exportDocuments(other)).settings.data).toMatchObject({ highContrast: true, sound: false });
  expect((await exportDocuments(page)).settings.data).toMatchObject({ highContrast: true, sound: false });
});

test('a change that the database has not taken when the page goes is kept', async ({ page }) => {
  await openSettings(page);
  // A transaction that never ends holds up every write of this page.
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        const opening = indexedDB.open('raadgever /');
        opening.onsuccess = () => {
          const store = opening.result.transaction('documents', 'readwrite').objectStore('documents');
          const hold = () => resolve(void (store.count().onsuccess = hold));
          hold();
        };
      }),
  );
  await toggle(page, 'Hoog contrast').tap();
  await page.reload();
  await expect(toggle(page, 'Hoog contrast')).toBeChecked();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test('an unsaved change of version 1 is taken up, unless the document has moved on', async ({ page }) => {
  const leaveUnsaved = async () => {
    const text = JSON.stringify(readFixture('unsaved-settings.v1.json'));
    await page.evaluate((text) => localStorage.setItem('raadgever /:unsaved:settings', text), text);
    await page.reload();
  };
  await openSettings(page);
  await leaveUnsaved();
  await page.getByRole('radio', { name: 'Nederlands' }).tap();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await exportBackup(page);
  await leaveUnsaved();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Instellingen');
});

test('storage is asked to be persistent for a finished game, and not for a typed letter', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.asked = true)));
  await page.goto('./#/play/practice');
  await guess(page, 'buigt');
  await button(page, 'Opgeven').tap();
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  await button(page, 'Toon het woord').tap();
  await expect.poll(() => page.evaluate(() => window.asked)).toBe(true);
});

test('a connection that was closed under the app is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      window.connection = this;
      return transaction.apply(this, args);
    };
  });
  await openSettings(page);
  await page.evaluate(() => window.connection.close());
  await toggle(page, 'Hoog contrast').tap();
  await expect.poll(async () => (await storedDocument(page, 'settings'))?.highContrast).toBe(true);
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('an open tab takes up what a closing one left unsaved', async ({ page, context }) => {
  await openSettings(page);
  const other = await context.newPage();
  await openBarePage(other);
  const text = JSON.stringify(readFixture('unsaved-settings.v1.json'));
  await other.evaluate((text) => localStorage.setItem('raadgever /:unsaved:settings', text), text);
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('damaged data gives a message and a working app, and is kept for export', async ({ page }) => {
  const cutOff = '{"version":1,"data":{"langu';
  const oneBadGame = JSON.stringify({ ...HISTORY, data: [...HISTORY.data, { id: 'broken' }] });
  await openSettings(page);
  await writeRows(page, { settings: rowOf(cutOff), history: rowOf(oneBadGame), 'game-choice': 42 });
  await page.reload();
  await expect(page.locator('.toast')).toContainText('beschadigd: een instelling');
  await expectAccessible(page);
  await screenshot(page, 'damaged');
  await toggle(page, 'Hoog contrast').tap();
  await exportBackup(page);

  await page.reload();
  await expect(toggle(page, 'Hoog contrast')).toBeChecked();
  await expect(page.getByText('Er staan beschadigde gegevens apart.')).toBeVisible();
  await expect(page.locator('.toast')).toHaveCount(0);
  const { documents, damaged } = JSON.parse(await exportBackup(page));
  expect(documents.history.data).toEqual(HISTORY.data);
  expect(damaged).toEqual([
    { name: 'game-choice', text: '42' },
    { name: 'history', text: oneBadGame },
    { name: 'settings', text: cutOff },
  ]);

  await page.getByRole('button', { name: 'Beschadigde gegevens weggooien' }).tap();
  await expect(page.getByText('Er staan beschadigde gegevens apart.')).toHaveCount(0);
});

test('data from a newer build is never overwritten', async ({ page }) => {
  const newer = { version: 99, data: { hue: 200 } };
  await seed(page, { settings: newer }, './#/settings');
  await expect(page.locator('.toast')).toContainText('nieuwere versie');
  await toggle(page, 'Hoog contrast').tap();
  await expect(page.locator('html')).toHaveAttribute('data-contrast', 'high');
  await importBackup(page, backupOf({ settings: readFixture('documents/settings.v2.json') }));
  expect((await exportDocuments(page)).settings).toEqual(newer);
});

test('full storage gives a message, loses nothing, and recovers', async ({ page, context, site }) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize: number) =>
    devtools.send('Storage.overrideQuotaForOrigin', { origin: new URL(site.url).origin, quotaSize });
  await setQuota(1);
  await openSettings(page);
  await toggle(page, 'Hoog contrast').tap();
  await expect(page.locator('.toast')).toContainText('De opslag is vol');
  expect((await exportDocuments(page)).settings.data.highContrast).toBe(true);

  await setQuota(200_000);
  await toggle(page, 'Geluid').tap();
  await expect(page.getByText('De opslag is vol')).toHaveCount(0);

  const bulk = Array.from({ length: 100_000 }, (_, i) => Math.sin(i));
  await offerBackup(page, backupOf({ bulk: { version: 1, data: bulk } }));
  await page.getByRole('button', { name: 'Vervangen' }).tap();
  await expect(page.locator('.toast')).toContainText('Er is niets veranderd');
  await page.reload();
  await expect(toggle(page, 'Hoog contrast')).toBeChecked();
});

const BLOCKS = {
  refuses: () => {
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    for (const name of ['indexedDB', 'localStorage']) Object.defineProperty(window, name, { get: refuse });
  },
  // A request that is still waiting for its upgrade holds up all later ones.
  'never answers': () => {
    indexedDB.open('raadgever /').onupgradeneeded = (event) => {
      const store = (event.target as IDBOpenDBRequest).result.createObjectStore('hold');
      const hold = () => void (store.count().onsuccess = hold);
      hold();
    };
  },
};

for (const [fault, block] of Object.entries(BLOCKS)) {
  test(`storage that ${fault} gives a message and an app that works from memory`, async ({ page }) => {
    await page.addInitScript(block);
    await openSettings(page);
    await expect(page.locator('.toast')).toContainText('blokkeert de opslag');
    await importBackup(page, backupOf({ history: HISTORY }));
    await toggle(page, 'Hoog contrast').tap();
    expect(await exportDocuments(page)).toMatchObject({
      history: { data: HISTORY.data },
      settings: { data: { highContrast: true } },
    });
  });
}
