import { doubleTap } from './support/double-tap';
import { expect, test } from './support/fixtures';
import { button, playedRows } from './support/playing';
import { SolverScreen } from './support/solver-screen';

test('in the solver a second tap does nothing, but on a key or a tile', async ({ page }) => {
  const solver = new SolverScreen(page);
  await solver.open();
  await doubleTap(page.locator('[data-key=k]'), 30);
  await solver.type('at');
  await doubleTap(button(page, 'Wis letter'), 30);
  await expect.poll(() => solver.word()).toBe('kk');
  await doubleTap(button(page, 'Wis letter'), 30);
  await solver.type('kater');
  await doubleTap(solver.tiles.first(), 30);
  await expect.poll(() => solver.marks()).toBe('!____');

  await doubleTap(button(page, 'Raad'));
  await solver.settled();
  await expect(page.locator('[data-row="1"] button[data-position]')).toHaveCount(5);

  const refused = await solver.word();
  await doubleTap(button(page, 'Geweigerd'));
  await doubleTap(button(page, 'Ongedaan maken'));
  await expect.poll(() => solver.word()).toBe(refused);
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await doubleTap(button(page, 'Meer'));
  await expect(page.getByRole('dialog')).toBeVisible();
  await button(page, 'Nieuw spel').tap();
  await expect(playedRows(page)).toHaveCount(0);
});
