import { readFileSync } from 'node:fs';
import { expect, test } from './support/fixtures';
import { SHARED, importBackup, seed } from './support/stored';

/** By a backup that a release made: its routes, and what each shows of the stored documents. */
const SCREENS = {
  'backup.json': {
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
  },
  'backup-boards.json': {
    '/': /Nog 2 borden · beurt 3/,
    '/play/daily': /kamer.*fiets/,
    '/find': /soort/,
    '/show': /Even pauze/,
    '/coach': /graag, omzet/i,
    '/settings': /Back-up maken/,
  },
};

for (const [file, screens] of Object.entries(SCREENS)) {
  test(`every screen opens on the documents of the released ${file}, and it restores`, async ({ page }) => {
    const backup = readFileSync(new URL(`../../../test/released/fixtures/${file}`, import.meta.url), 'utf8');
    await page.clock.setFixedTime('2026-03-28T15:00:00+01:00');
    await seed(page, JSON.parse(backup).documents, './#/settings', SHARED);
    for (const [route, text] of Object.entries(screens)) {
      await page.goto(`./#${route}`);
      await expect(page.locator('#app'), route).toContainText(text);
      await expect(page.getByText(/beschadigd|nieuwere versie|bestaat niet/), route).toHaveCount(0);
      expect(new URL(page.url()).hash.split('?')[0]).toBe(`#${route}`);
    }
    await importBackup(page, backup);
  });
}
