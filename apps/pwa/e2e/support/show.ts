import { expect } from './fixtures';
import { seed, storedDocument } from './stored';

export { findShow, missesOf, PEOPLE, play, toKeys } from './seeded-shows';

export const stage = (page) => page.locator('[data-stage]');
export const button = (page, name) => page.getByRole('button', { name, exact: true });

export const storedShow = async (page) => (await storedDocument(page, 'show'))?.show;

export function seedShows(page, { show = null, draft = { called: false, tiles: [] }, stopped = [] }) {
  return seed(page, { show: { version: 2, data: { show, draft, stopped } } }, './#/show');
}

export const storeShow = (page, show) => seedShows(page, { show });

export async function openShow(page, show) {
  await storeShow(page, show);
  if (show.stage !== 'end') await button(page, 'Speel verder').click();
  await expect(stage(page)).toHaveAttribute('data-stage', show.stage);
}

/** From here on, time moves only through `page.clock.runFor`. */
export async function stopTime(page) {
  await page.clock.install({ time: new Date('2026-03-01T19:00:00Z') });
  await page.clock.pauseAt(new Date('2026-03-01T20:00:00Z'));
}

export async function say(page, word) {
  await expect(button(page, 'Pas')).toBeEnabled();
  await page.keyboard.type(word);
  await page.keyboard.press('Enter');
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'visibilityState', {
      value: value ? 'hidden' : 'visible',
      configurable: true,
    });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
