import { expect, type Page } from '@playwright/test';
import { seed, storedDocument } from './stored';

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
export const row = (page: Page, index: number) => page.locator(`[data-row="${index}"]`);
export const playedRows = (page: Page) => page.locator('[data-row]:has([data-mark])');
export const figure = (page: Page, name: string) => page.locator(`[data-figure=${name}] dd`);

/** Types a word on a real keyboard, once the board is there, and enters it. */
export async function guess(page: Page, ...words: string[]) {
  await expect(page.locator('[data-key=a]')).toBeVisible();
  for (const word of words) {
    await page.keyboard.type(word);
    await page.keyboard.press('Enter');
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
  }
}

/** Enters the last guesses of a game, and gives the result sheet. */
export async function finish(page: Page, ...words: string[]) {
  await guess(page, ...words);
  const sheet = page.getByRole('dialog');
  await expect(sheet.getByRole('button', { name: 'Delen' })).toBeVisible();
  return sheet;
}

export function marksOf(page: Page, index: number) {
  return row(page, index)
    .locator('[data-position]')
    .evaluateAll((tiles) => tiles.map((tile) => tile.getAttribute('data-mark')).join(''));
}

/** The round that the app saved last, which is the only way to learn a practice word. */
export async function lastSavedRound(
  page: Page,
): Promise<{ secrets: string[]; guesses: string[] } | undefined> {
  return (await storedDocument(page, 'play-games'))?.at(-1)?.round;
}

/** Makes this a browser with no share sheet and no clipboard. */
export function removeSharing(page: Page) {
  return page.addInitScript(() => {
    for (const name of ['share', 'clipboard']) Object.defineProperty(navigator, name, { value: undefined });
  });
}

/** Types on the keys of the screen, which have every tile of the game. */
export async function tapWord(page: Page, tiles: readonly string[]) {
  for (const tile of tiles) await page.locator(`[data-key="${tile}"]`).tap();
  await button(page, 'Raad').tap();
}

/** Opens a screen with a game chosen, and perhaps further documents, without going through the picker. */
export async function openPlaying(page: Page, { preset, rules, boards = 1 }, path: string, documents = {}) {
  const choice = { version: 2, data: { preset, rules: { [preset]: rules }, boards: { [preset]: boards } } };
  await seed(page, { ...documents, 'game-choice': choice }, `./#/${path}`);
}
