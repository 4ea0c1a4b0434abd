import { expect, expectAccessible, test } from './support/fixtures';

test('finds a puzzle word from shuffled letters and placed ones', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/puzzle');
  await page.getByRole('radio', { name: '11' }).tap();
  await page.keyboard.type('koebnedroo');
  await expect(page.getByText('Typ nog 1 letter.')).toBeVisible();

  const places = page.getByRole('group', { name: 'Al op hun plek' }).getByRole('button');
  await places.nth(3).tap();
  await page.locator('[data-key=w]').tap();
  await expect(page.getByText('Met deze letters kennen we geen woord.')).toBeVisible();
  await page.getByRole('button', { name: 'Wis letter' }).tap();
  await places.nth(0).tap();
  await page.locator('[data-key=w]').tap();
  await expect(page.getByRole('img', { name: 'woordenboek' })).toBeInViewport();
  await expectAccessible(page);
});

test('thirteen tiles with an ij fit a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/puzzle');
  await page.getByRole('radio', { name: '13' }).tap();
  await page.keyboard.type('ekijlnijhcsraaw');
  await expect(page.getByRole('img', { name: 'waarschijnlijke' })).toBeInViewport({ ratio: 0.99 });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Wis alle letters' }).tap();
  await expect(page.getByText('Typ nog 13 letters')).toBeVisible();
});

test('the letters survive a reload, and those that do not fit a shorter word come back', async ({ page }) => {
  const loose = page.getByRole('group', { name: 'Losse letters' });
  const placed = page.getByRole('group', { name: 'Al op hun plek' });
  await page.goto('./#/puzzle');
  await page.getByRole('radio', { name: '11' }).tap();
  await page.keyboard.type('koebnedroow');
  await placed.getByRole('button').last().tap();
  await page.keyboard.type('k');
  await page.reload();
  await expect(page.getByRole('img', { name: 'woordenboek' })).toBeVisible();
  await expect(placed).toHaveText('k');

  await page.getByRole('radio', { name: '10' }).tap();
  await page.reload();
  await expect(loose).toHaveText('koebnedroo');
  await expect(placed).toHaveText('');
  await expect(page.getByText('2 letters passen niet')).toBeVisible();
  await page.keyboard.type('x');
  await page.getByRole('radio', { name: '13' }).tap();
  await expect(loose).toHaveText('koebnedroow');
  await expect(placed).toHaveText('k');
});
