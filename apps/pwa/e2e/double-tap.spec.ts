import { doubleTap } from './support/double-tap';
import { expect, test } from './support/fixtures';
import { button, guess, link, playedRows, row } from './support/playing';
import { SolverScreen } from './support/solver-screen';
import { openSettings } from './support/stored';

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

test('a key that makes way for the words takes one tap, and so does every action on several boards', async ({
  page,
}) => {
  const solver = new SolverScreen(page);
  await solver.open();
  await solver.tab('Woorden').tap();
  await solver.words.first().waitFor();
  await solver.choose('Lingo');
  await doubleTap(page.locator('[data-key=b]'));
  await solver.settled();
  await expect(solver.words.first()).toHaveText(/^b/);
  // Had a word been picked, this would only take that back.
  await button(page, 'Stap terug').tap();
  await expect(solver.card).toContainText('Wat is de eerste letter?');

  await solver.choose('Woordle', '2');
  const word = () => solver.word(page.locator('[data-board="0"] button[data-position]'));
  await expect.poll(word).toHaveLength(5);
  await doubleTap(button(page, 'Raad'));
  await expect.poll(word).toHaveLength(5);
  await expect(solver.card).toContainText('beurt 2 van 7');
  await doubleTap(button(page, 'Alles goed op bord 1'));
  await expect(button(page, 'Alles goed op bord 1')).toHaveAttribute('aria-pressed', 'true');
  await doubleTap(button(page, 'Stap terug'));
  await expect(solver.card).toContainText('beurt 2 van 7');
});

test('in Play and the coach every main action is taken once', async ({ page }) => {
  const sheet = page.getByRole('dialog');
  await page.goto('./#/play');
  await doubleTap(link(page, /^Oefenen/));
  await expect(row(page, 0)).toHaveText('');
  await guess(page, 'buigt');

  await doubleTap(button(page, /^Vraag de oplosser/));
  await doubleTap(button(page, 'Geef een hint'));
  await expect(page.locator('[data-clue]')).toHaveCount(1);
  await doubleTap(button(page, 'Sluiten'));
  await expect(sheet).toHaveCount(0);

  await doubleTap(button(page, 'Opgeven'));
  await doubleTap(button(page, 'Toon het woord'));
  await expect(sheet).toContainText('Het woord was');
  await doubleTap(link(page, 'Nabespreken'));
  await expect(page.getByRole('heading', { name: 'Opgegeven na 1 beurt' })).toBeVisible();
  await doubleTap(button(page, 'Verwijder dit spel'));
  await expect(page).toHaveURL(/#\/coach$/);
  await expect(button(page, 'Ongedaan maken')).toBeVisible();

  await doubleTap(link(page, /Typ een spel in/));
  await guess(page, 'kater');
  await doubleTap(button(page, 'Toen raadde ik KATER'));
  await doubleTap(button(page, 'Bespreek dit spel'));
  await expect(page.getByText('Je raadde KATER in 1 beurt.')).toBeVisible();
  await expect(page).toHaveURL(/#\/coach\/game\//);
});

test('the keyboard repeats an action at once, also straight after a tap', async ({ page }) => {
  await page.goto('./#/coach/enter');
  await guess(page, 'kater', 'water', 'later', 'pater');
  const undo = button(page, 'Ongedaan maken');
  await undo.click();
  await undo.focus();
  for (const key of ['Space', 'Space']) await page.keyboard.press(key);
  await expect(page.getByRole('heading', { name: 'Wat speelde je in beurt 1?' })).toBeVisible();
});

test('the picker, the backup and the start of the show are taken once', async ({ page }) => {
  let downloads = 0;
  page.on('download', () => downloads++);
  await openSettings(page);
  await doubleTap(button(page, 'Back-up maken'));
  await doubleTap(page.getByRole('switch', { name: 'Hoog contrast' }));
  await expect(page.getByRole('switch', { name: 'Hoog contrast' })).toBeChecked();

  await doubleTap(link(page, /^Spelen$/));
  await doubleTap(button(page, /ander spel kiezen/));
  await doubleTap(button(page, 'Klaar'));
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL(/#\/play$/);

  await page.goto('./#/show');
  await doubleTap(button(page, 'Start de show'));
  await expect(page.locator('[data-stage]')).toHaveAttribute('data-stage', 'word');
  await expect(row(page, 0)).toHaveText(/^(ij|.)$/);
  expect(downloads).toBe(1);
});
