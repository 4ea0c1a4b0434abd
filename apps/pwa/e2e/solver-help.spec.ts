import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './support/fixtures';
import { SolverScreen } from './support/solver-screen';

/** All that the page holds, for the eye or for a screen reader, in lower case. */
async function everything(page: Page) {
  const [html, text] = await page.locator('body').evaluate((body) => [body.innerHTML, body.textContent]);
  return `${html} ${text}`.toLowerCase();
}

test('with clues only, nothing gives the word away until the last step', async ({ page }) => {
  const solver = new SolverScreen(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./');
  await page.getByRole('button', { name: /^Lingo Eerste/ }).tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Alleen hints Stap/ }).tap();
  await solver.type('k');
  const intro = (await page.getByRole('region', { name: 'Zo werkt het' }).boundingBox())!;
  const row = (await solver.tiles.first().boundingBox())!;
  expect(intro.y).toBeGreaterThanOrEqual(row.y + row.height);

  // Only `kwart` fits these rows.
  await solver.play('wast', '!!!.!');
  await solver.play('raat', '!?!.!');
  await page.reload();
  await solver.settled();
  await expect(page.getByRole('tab')).toHaveText(['Typen', 'Hints', 'Bekend']);
  for (const tab of ['Bekend', 'Hints', 'Typen']) {
    await solver.tab(tab).tap();
    await expect(page.getByRole('tabpanel')).toContainText(/geprobeerd|idee|q w e/i);
    expect(await everything(page)).not.toContain('kwart');
  }
  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(page.getByRole('heading', { name: 'Wat we weten' })).toBeVisible();
  expect(await everything(page)).not.toContain('kwart');
  await page.setViewportSize({ width: 320, height: 568 });

  // A tap on the empty row brings the keys back.
  await solver.tab('Bekend').tap();
  await solver.tiles.last().tap();
  await solver.type('lant');
  await solver.button('Is mijn idee goed?').tap();
  await expect(page.getByRole('dialog')).toContainText(/KLANT kan het niet zijn.*plek 2 staat de W.*van 99/);
  await expectAccessible(page);
  expect(await everything(page)).not.toContain('kwart');
  await solver.button('Sluiten').tap();
  await solver.button('Stap terug').tap();

  await solver.button('Geef een hint').tap();
  await expect(solver.card).toContainText('Nog 1 kansrijk woord');
  while (await solver.button('Nog een hint').isVisible()) await solver.button('Nog een hint').tap();
  expect(await everything(page)).not.toContain('kwart');
  await solver.button('Toon het beste woord').tap();
  await expect(solver.tiles).toHaveText([...'kwart']);

  await solver.button('Alleen hints').tap();
  await solver.tab('Woorden').tap();
  await expect(solver.words).toHaveText(['kwart']);
});

test('quick search takes five taps, and one more starts the next word', async ({ page }) => {
  const solver = new SolverScreen(page);
  await page.setViewportSize({ width: 320, height: 568 });
  await solver.open();
  await page.getByRole('link', { name: 'Snel zoeken' }).tap();
  const words = page.getByRole('list', { name: 'Kansrijkste woorden' }).getByRole('listitem');
  const key = (letter: string) => page.locator(`[data-key=${letter}]`);
  await words.first().waitFor();
  for (const target of [
    key('s'),
    page.locator('[data-position="2"]'),
    key('o'),
    solver.button('Zit erin'),
    key('t'),
  ])
    await target.tap();
  await expect(words.getByText('stoel', { exact: true })).toBeInViewport();
  expect((await words.allTextContents()).slice(0, 30).filter((word) => !/^s(?=.*t).+o/.test(word))).toEqual(
    [],
  );
  await expect(page.getByRole('region', { name: 'Mogelijke woorden' })).toContainText(
    /\d+ kansrijk, \d+ zeldzaam/,
  );
  await expectAccessible(page);

  // No task passes between a key and its words, so they are in the very next frame.
  await page.keyboard.type('-');
  const after = await key('l').evaluate(async (button: HTMLElement) => {
    button.click();
    await Promise.resolve();
    return document.querySelector('main ol')!.textContent;
  });
  expect(after).toMatch(/^(?!.*stoel).*storm/);

  await page.reload();
  await expect(solver.button('Niet erin l')).toBeVisible();
  await solver.button('Volgend woord').tap();
  await page.keyboard.type('ij.t+ij');
  await expect(words.first()).toHaveText('ijstijd');

  await solver.button('Terug').tap();
  await solver.button('Alleen hints').tap();
  await page.getByRole('link', { name: 'Snel zoeken' }).tap();
  await expect(solver.button('Toon de woorden')).toBeVisible();
  expect(await everything(page)).not.toContain('ijstijd');
});
