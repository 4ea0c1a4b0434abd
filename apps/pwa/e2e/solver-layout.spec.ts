import type { Page } from '@playwright/test';
import { expect, expectAccessible, screenshot, test } from './support/fixtures';
import { SolverScreen } from './support/solver-screen';

let solver: SolverScreen;
test.beforeEach(async ({ page }) => {
  solver = new SolverScreen(page);
  await solver.open();
});

async function expectTurnInView(page: Page) {
  for (const part of [solver.tiles.first(), solver.tiles.last(), solver.card, solver.button('Raad')]) {
    await expect(part).toBeInViewport({ ratio: 0.99 });
  }
  const overflow = await page
    .locator('main')
    .evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
  expect(overflow).toEqual([0, 0]);
}

test('eight tiles fit a small phone without scrolling, upright and on its side', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await solver.choose('Eigen spel', '8');
  await expectTurnInView(page);
  await expectAccessible(page);
  for (let turn = 0; turn < 5; turn++) {
    await solver.paste('computer');
    await solver.paste('!!!.....');
    await solver.submit();
  }
  for (const size of [
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ]) {
    await page.setViewportSize(size);
    for (const tab of ['Tips', 'Woorden', 'Bekend', 'Typen']) {
      await solver.tab(tab).tap();
      await expectTurnInView(page);
    }
    await expect(page.locator('[data-key=m]')).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
  }
});

test('a small phone shows 24 long words at once, and its tabs side by side under large text', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await solver.choose('Eigen spel', '8');
  await solver.tab('Woorden').tap();
  await expect(solver.words.nth(23)).toBeInViewport({ ratio: 0.99 });
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  const edges = await page
    .getByRole('tab')
    .or(page.getByRole('link', { name: 'Snel zoeken' }))
    .evaluateAll((tabs) =>
      tabs.flatMap((tab) => {
        const text = document.createRange();
        text.selectNodeContents(tab);
        const { left, right } = text.getBoundingClientRect();
        return [left, right];
      }),
    );
  expect([0, ...edges, 320]).toEqual([0, ...edges, 320].sort((a, b) => a - b));
});

test('the game chip of a small phone is not cut off', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const name = page.locator('header .game-chip .name');
  for (const hard of [false, true]) {
    if (hard) {
      await page.getByRole('button', { name: /ander spel kiezen/ }).tap();
      await page.getByRole('switch', { name: /Moeilijke modus/ }).tap();
      await solver.button('Klaar').tap();
      await expect.poll(() => page.evaluate(() => history.state.sheets)).toBeFalsy();
    }
    for (const path of ['/coach/opener', '/play', '/']) {
      await page.goto(`./#${path}`);
      await page.reload();
      await page.evaluate(() => document.fonts.ready);
      await expect(name).toHaveText(/^Woordkraker · 5/, { useInnerText: true });
      await expect.poll(() => name.evaluate((text) => text.scrollWidth - text.clientWidth)).toBe(0);
    }
  }
});

test('a message lies over the navigation, and a tap clears it without reaching that', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await solver.play('kater', '.....');
  const tab = (await page.getByRole('link', { name: 'Spelen' }).boundingBox())!;
  await solver.button('Geweigerd').tap();
  const toast = page.locator('.toast');
  await toast.evaluate((box) => Promise.all(box.getAnimations().map(({ finished }) => finished)));
  await page.touchscreen.tap(tab.x + 20, tab.y + tab.height / 2);
  expect(await toast.count()).toBe(0);
  await expect(solver.row(0)).toHaveText([...'kater']);
  expect(new URL(page.url()).hash).toBe('#/');
});

test('an undo is withdrawn once the game has moved on', async ({ page }) => {
  await solver.play('kater', '.....');
  await solver.button('Meer').tap();
  await solver.button('Nieuw spel').tap();
  // A message that has the focus does not time out.
  await solver.button('Ongedaan maken').focus();
  await solver.paste('vloer');
  await solver.button('Raad').dispatchEvent('click');
  await expect(solver.row(0)).toHaveText([...'vloer']);
  await expect(page.locator('.toast')).toHaveCount(0);
});

test('the tiles keep their size when the game ends', async () => {
  await solver.button('Uitleg sluiten').tap();
  await solver.type('kater');
  const { width } = (await solver.row(5).first().boundingBox())!;
  await solver.submit('Alles goed');
  await expect(solver.button('Nieuw spel')).toBeVisible();
  expect((await solver.row(5).first().boundingBox())!.width).toBeCloseTo(width, 0);
});

test('on a wide screen the words stand to the right of the board', async ({ page }) => {
  await solver.play('kater', '.?.?.');
  await solver.settled();
  for (const size of [
    { width: 768, height: 1024 },
    { width: 1280, height: 720 },
  ]) {
    await page.setViewportSize(size);
    await expect(page.getByRole('list', { name: 'Beste woorden' })).toBeInViewport();
    const [tile, column] = [
      await solver.tiles.last().boundingBox(),
      await page.getByRole('listbox').boundingBox(),
    ];
    expect(column!.x).toBeGreaterThan(tile!.x + tile!.width);
    await expectTurnInView(page);
    await expectAccessible(page);
  }
});

test('two quick taps on a tile are two colours, not a zoom', async ({ page }) => {
  await solver.type('kater');
  const { x, y } = (await solver.tiles.first().boundingBox())!;
  await page.touchscreen.tap(x + 20, y + 20);
  await page.touchscreen.tap(x + 20, y + 20);
  await expect.poll(() => solver.marks()).toBe('!____');
  expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  await expect(solver.tiles.first()).toHaveCSS('touch-action', 'manipulation');
});

/** The brightness of each pixel, from 0 to 255. */
function greyscale(page: Page, png: Buffer) {
  return page.evaluate(
    async (bytes) => {
      const canvas = new OffscreenCanvas(48, 48).getContext('2d')!;
      canvas.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0, 48, 48);
      const { data } = canvas.getImageData(0, 0, 48, 48);
      return Array.from(
        { length: 48 * 48 },
        (_, at) => 0.21 * data[4 * at]! + 0.72 * data[4 * at + 1]! + 0.07 * data[4 * at + 2]!,
      );
    },
    [...png],
  );
}

for (const game of ['Woordkraker', 'Lingo']) {
  test(`the three marks of ${game} differ in greyscale and for a screen reader`, async ({ page }) => {
    await solver.choose(game);
    await solver.type('kaaaa');
    for (const colorScheme of ['light', 'dark'] as const) {
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      const [tile, pictures] = [solver.tiles.nth(2), [] as number[][]];
      for (const name of ['op een andere plek', 'op de goede plek', 'niet in het woord']) {
        await tile.tap();
        await expect(tile).toHaveAccessibleName(`Letter 3: A, ${name}`);
        pictures.push(await greyscale(page, await tile.screenshot()));
      }
      pictures.forEach((picture, index) => {
        const other = pictures[(index + 1) % 3]!;
        const unlike = picture.filter((grey, at) => Math.abs(grey - other[at]!) > 100);
        expect(unlike.length, `clearly different pixels, ${colorScheme}`).toBeGreaterThan(8);
      });
    }
  });
}

test('the menu leads to the other screens, and back returns', async ({ page }) => {
  await solver.play('kater', '.....');
  await solver.button('Meer').tap();
  await page.getByText('Zo werkt het').tap();
  await expectAccessible(page);
  await page.getByRole('link', { name: /Puzzelwoord/ }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Puzzelwoord');
  await page.goBack();
  await solver.button('Meer').tap();
  await solver.button('Nieuw spel').tap();
  await expect(solver.button('Rij 1 aanpassen')).toBeHidden();
  await solver.button('Ongedaan maken').tap();
  await expect(solver.row(0)).toHaveText([...'kater']);
});

test('stays accessible in English, with high contrast and symbols', async ({ page }) => {
  await solver.play('kater', '.?.!.');
  await page.getByRole('link', { name: 'Instellingen' }).tap();
  await page.getByRole('switch', { name: 'Hoog contrast' }).tap();
  await page.getByRole('switch', { name: 'Tekens op de letters' }).tap();
  await page.getByRole('radio', { name: 'English' }).tap();
  await page.goBack();
  await expect(page.getByRole('region', { name: 'Advice' })).toContainText('guesses to go');
  await expect(solver.row(0).locator('svg:visible')).toHaveCount(5);
  await expectAccessible(page);
  await screenshot(page, 'solver-high-contrast');
});
