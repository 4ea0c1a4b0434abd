import type { Page } from '@playwright/test';
import { judge, makeRules } from '@raadgever/engine';
import { expect, expectAccessible, screenshot, test } from './support/fixtures';
import { openPlaying } from './support/playing';
import { SolverScreen } from './support/solver-screen';

const rules = makeRules('woordle');
const SECRETS = ['plank', 'water', 'groen', 'huren'];
const COLOUR_KEYS = { '.': '1', '?': '2', '!': '3' };

const board = (page: Page, index: number) => page.locator(`[data-board="${index}"]`);
const tiles = (page: Page, index: number) => board(page, index).locator('button[data-position]');

async function open(page: Page, boards: number) {
  await page.setViewportSize({ width: 360, height: 640 });
  await openPlaying(page, { preset: 'woordle', rules, boards }, '');
  await expect(tiles(page, 0).last()).toHaveText(/\w/, { timeout: 120_000 });
  return new SolverScreen(page);
}

/** Colours the word in the row on every open board, with the keys, and plays it. */
async function play(screen: SolverScreen, secrets: string[]) {
  const { page } = screen;
  const guess = await screen.word(page.locator('[data-board]').first().locator('button[data-position]'));
  const marks = secrets.flatMap((secret) => [...judge(guess, secret, rules)]);
  await page.keyboard.type(marks.map((mark) => COLOUR_KEYS[mark]).join(''));
  await screen.submit();
  return secrets.filter((secret) => secret !== guess);
}

test('four boards on a small phone: colours, counts, a repair, a reload and the end', async ({ page }) => {
  const screen = await open(page, 4);
  await page.keyboard.type('toren');
  await play(screen, SECRETS);
  await screen.settled();
  await expect(screen.card).toContainText(/Nog 4 borden.*(bord \d|elk bord)/);
  await expect(board(page, 3).locator('.count')).toHaveText(/^4\s*\d+ (woorden|kansrijk)/);
  for (const index of [0, 3]) await expect(tiles(page, index).last()).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  await screenshot(page, 'solver-boards');
  await expectAccessible(page);

  await board(page, 1).locator('.count').tap();
  await expect(screen.words.filter({ hasText: 'water' })).toBeVisible();
  await screenshot(page, 'solver-boards-words');
  await screen.words.filter({ hasText: 'water' }).tap();
  await expect.poll(() => screen.marks(tiles(page, 3))).toBe('__.!?');
  await play(screen, SECRETS);
  await expect(page.locator('[data-solved="1"]')).toContainText('water');
  await expect(board(page, 1)).toHaveCount(0);

  // A slip on the last board: its R was yellow.
  await board(page, 3).getByRole('button', { name: 'Rij 2 aanpassen' }).tap();
  await tiles(page, 3).last().tap();
  await page.reload();
  await screen.submit('Bewaren');
  await expect(screen.card).toContainText('Op bord 4 past geen woord');
  await screenshot(page, 'solver-boards-repair');
  await page.getByRole('button', { name: /Rij 2: R geel/ }).tap();

  for (let left = ['plank', 'groen', 'huren']; left.length > 0;) {
    await expect(tiles(page, SECRETS.indexOf(left[0]!)).last()).toHaveText(/\w/);
    left = await play(screen, left);
  }
  await expect(page.getByRole('heading', { name: /Alle 4 geraden in \d beurten/ })).toBeVisible();
  await screenshot(page, 'solver-boards-end');
  await page.getByRole('link', { name: 'Bekijk met coach' }).tap();
  await expect(page.getByRole('heading', { name: /: TOREN/ })).toBeVisible();
});

test('with clues only, two boards show no word until the last step', async ({ page }) => {
  const screen = await open(page, 2);
  await page.keyboard.type('toren');
  await play(screen, SECRETS.slice(0, 2));
  await screen.settled();
  const tip = await screen.word(tiles(page, 0));
  await screen.button('Alleen hints').tap();
  await board(page, 1).locator('.count').tap();
  await screen.button('Geef een hint').tap();
  await expect(page.locator('[data-clue=count]')).toBeVisible();
  await screenshot(page, 'solver-boards-clues');
  expect((await page.locator('body').textContent())!.toLowerCase()).not.toContain(tip);
  await page.getByRole('textbox').fill(tip);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('tabpanel')).toContainText(new RegExp(tip, 'i'));

  await screen.button('Meer').tap();
  await expect(page.getByRole('link', { name: 'Mijn woordenlijst' })).toBeVisible();
  await screen.button('Nieuw spel').tap();
  await expect(screen.card).toContainText('beurt 1 van 7');
  await expect(board(page, 0).locator('[data-row]')).toHaveCount(7);
});

test('first use asks about help on several boards too, and a wide screen has whole keys', async ({
  page,
}) => {
  const screen = new SolverScreen(page);
  await page.goto('./');
  await screen.button('Een ander spel of een andere taal…').tap();
  await page.getByRole('radiogroup', { name: 'Aantal borden' }).getByRole('radio', { name: '2' }).tap();
  await screen.button('Klaar').tap();
  await expect(board(page, 1)).toBeVisible();
  await page.getByRole('button', { name: /^Alleen hints Stap/ }).tap();
  await screen.tab('Hints').tap();
  await expect(tiles(page, 0)).toHaveText(['', '', '', '', '']);
  await tiles(page, 0).first().tap();
  await expect(screen.tab('Typen')).toHaveAttribute('aria-selected', 'true');

  await page.setViewportSize({ width: 1280, height: 720 });
  await expect(screen.tab('Typen')).toHaveCount(0);
  const [q, a] = await Promise.all(['q', 'a'].map((key) => page.locator(`[data-key=${key}]`).boundingBox()));
  expect(q!.width).toBeGreaterThan(40);
  expect(a!.y).toBeGreaterThan(q!.y + q!.height);
});
