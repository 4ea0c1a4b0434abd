import { expect, expectAccessible, screenshot, test } from './support/fixtures';

test('the exercise shows the hint beside the real colours', async ({ page }) => {
  const [hint, marks] = [page.locator('.hint'), page.locator('.marks')];
  const verdict = page.locator('main').getByRole('status');
  async function enter(guess, answer) {
    await page.getByLabel('Poging').fill(guess);
    await page.getByLabel('Antwoord').fill(answer);
  }

  await page.goto('./#/exercise');
  await enter('Kakel', 'taken');
  await expect(hint).toHaveText('kAKE.');
  await expect(marks).toHaveText('.!!!.');
  await expect(verdict).toContainText('de K op plek 1');
  await expectAccessible(page);
  await screenshot(page, 'exercise');

  await enter('spoed', 'depri');
  await expect(hint).toHaveText('.p.ed');
  await expect(verdict).toContainText('hetzelfde');

  await page.getByLabel('IJ is één letter').check();
  await enter('ijstijd', 'altijd');
  await expect(marks).toHaveText('..!!!');
  await expect(verdict).toContainText('ij als twee letters');

  await enter('ijzer', 'water');
  await expect(hint).toHaveText('...ER');
  await expect(verdict).toContainText('niet even lang (4 en 5 letters)');
  await enter('ijzer', 'boer');
  await expect(marks).toHaveText('..!!');
  await expect(verdict).toContainText('Geen hint');

  await enter('<b>', 'abc');
  await expect(verdict).toContainText('<');
  await expect(marks).toHaveCount(0);
});
