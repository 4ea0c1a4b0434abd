import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { importBackup, openSettings, rowOf, writeRows } from './support/stored';

const BACKUP = readFileSync(new URL('../../../test/released/fixtures/backup.json', import.meta.url), 'utf8');

/** Every route of version 1.0.0, and what it shows of the stored documents. */
const SCREENS = {
  '/': /Lingo|Woordkraker/,
  '/play': /Daag iemand uit/,
  '/play/daily': /Raad/,
  '/play/practice': /Raad/,
  '/play/challenge': /Raad/,
  '/play/challenge/18czxqxwupjkpnc': /Raad/,
  '/play/watch': /kater/i,
  '/coach': /kitten/i,
  '/coach/game/5f0c1d2e3a4b6978': /kasten/i,
  '/coach/enter': /roest/i,
  '/coach/opener': /\w/,
  '/exercise': /Simpele hint/,
  '/puzzle': /13/,
  '/show': /Even pauze/,
  '/stats': /taken/i,
  '/words': /appje/i,
  '/settings': /Back-up maken/,
};

test('every screen of version 1.0.0 opens on the database that it left, and its backup restores', async ({
  page,
}) => {
  await page.clock.setFixedTime('2026-03-28T15:00:00+01:00');
  await openSettings(page);
  const documents = Object.entries(JSON.parse(BACKUP).documents);
  await writeRows(
    page,
    Object.fromEntries(documents.map(([name, stored]) => [name, rowOf(JSON.stringify(stored))])),
  );
  await page.reload();
  for (const [route, text] of Object.entries(SCREENS)) {
    await page.goto(`./#${route}`);
    await expect(page.locator('#app'), route).toContainText(text);
    await expect(page.getByText(/beschadigd|nieuwere versie|bestaat niet/), route).toHaveCount(0);
    expect(new URL(page.url()).hash.split('?')[0]).toBe(`#${route}`);
  }
  await importBackup(page, BACKUP);
});
