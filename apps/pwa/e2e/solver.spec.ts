import { expect, expectAccessible, test } from './support/fixtures';
import { SolverScreen } from './support/solver-screen';

let solver: SolverScreen;
test.beforeEach(async ({ page }) => {
  solver = new SolverScreen(page);
  await solver.open();
});

test('solves a Dutch word with ij, and hands the game to the coach', async ({ page }) => {
  const intro = page.getByRole('region', { name: 'Zo werkt het' });
  await expect(intro).toBeVisible();
  const guesses = await solver.solve('altijd');
  await expect(intro).toBeHidden();
  await expect(page.getByRole('heading', { name: `Geraden in ${guesses.length} beurten!` })).toBeVisible();
  await expect(solver.row(guesses.length - 1)).toHaveText(['a', 'l', 't', 'ij', 'd']);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Bekijk met coach' }).tap();
  await expect(page).toHaveURL(/#\/coach\/game\/\w+/);
  await expect(
    page.getByRole('img', { name: /A, op de goede plek; L, op de goede plek/ }).first(),
  ).toBeVisible();
  await page.goBack();
  await solver.button('Nieuw spel').tap();
  await expect(solver.row(1)).toHaveText(['', '', '', '', '']);
});

test('plays Lingo from its first letter, with a bonus letter', async ({ page }) => {
  await solver.choose('Lingo', '6');
  await expect(solver.card).toContainText('Wat is de eerste letter?');
  await solver.type('b');
  await solver.type('akten');
  expect([await solver.word(), await solver.marks()]).toEqual(['bakten', '!_____']);
  await solver.colour('!!?.!!');
  await solver.submit();
  await solver.button('Bonusletter').tap();
  await page.getByRole('dialog').locator('[data-key=n]').tap();
  await expectAccessible(page);
  await solver.button('Klaar').tap();
  await solver.settled();
  await expectAccessible(page);
  await solver.tab('Woorden').tap();
  await expect(solver.words).toHaveText(['banken']);
  // The bonus letter and the forced k leave no colour open.
  expect([await solver.word(), await solver.marks()]).toEqual(['banken', '!!!!!!']);
  await solver.submit();
  await expect(page.getByText('Het woord was BANKEN.')).toBeVisible();
});

test('speaks of risk only where there is one, and says what a proof holds for', async ({ page }) => {
  await solver.choose('Lingo');
  await solver.type('k');
  for (let turn = 0; turn < 4; turn++) await solver.play('ater', '!!.!!');
  await expect(solver.card).toContainText(/Laatste beurt \d+% verlieskans/);
  await solver.tab('Tips').tap();
  await expect(
    page.getByText('Bewezen geldt onder de bekende woorden, met beurten en verlies'),
  ).toBeAttached();
  await solver.choose('Woordkraker');
  await solver.paste('kater');
  await solver.paste('.!!!!');
  await solver.submit();
  await solver.settled();
  await expect(solver.card).toContainText(
    /^\d+ woorden \d+ kansrijk, \d+ zeldzaam ?Nog zo’n \d(,\d)? beurten/,
  );
  await expect(solver.card).not.toContainText('verlies');
});

test('a lost game asks for its word, and can be reopened', async ({ page }) => {
  await solver.choose('Lingo');
  await solver.type('k');
  for (let turn = 0; turn < 5; turn++) await solver.play('ater', '!!.!!');
  await expect(page.getByRole('heading', { name: 'De beurten zijn op' })).toBeVisible();
  await solver.words.getByText('kamer').tap();
  await expect(page.getByText('Het woord was KAMER.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Coach', exact: true }).tap();
  const history = page.locator('main a[href*="/coach/game/"]');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coach');
  await expect(history).toHaveCount(1);
  await page.goBack();
  await solver.button('Stap terug').tap();
  expect([await solver.word(), await solver.marks()]).toEqual(['kater', '!!.!!']);
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Coach');
  await expect(history).toHaveCount(0);
});

test('the game and the half-entered row survive a reload and a look at another game', async ({ page }) => {
  await solver.play('kakel', '.!!!.');
  await solver.type('taken');
  await solver.colour('!!!!.');
  await solver.choose('Wordle');
  await expect(solver.row(1)).toHaveText(['', '', '', '', '']);
  await solver.choose('Woordkraker');
  await page.reload();
  await expect(solver.tiles).toHaveText([...'taken']);
  expect([await solver.marks(solver.row(0)), await solver.marks()]).toEqual(['.!!!.', '!!!!_']);
});

test('shows what we know, and colours the keys by it', async ({ page }) => {
  await solver.play('kakel', '.!!!.');
  await expect(page.locator('[data-key=k]')).toHaveAccessibleName('K, op de goede plek');
  await expect(page.locator('[data-key=l]')).toHaveAccessibleName('L, niet in het woord');
  await solver.tab('Bekend').tap();
  const known = page.getByRole('tabpanel');
  await expect(known.getByRole('img')).toHaveAccessibleName(/leeg; A, op de goede plek; K, .*; E, .*; leeg$/);
  await expect(known.getByRole('listitem')).toHaveText([/K: Precies één keer/]);
  await expect(known.getByRole('definition')).toHaveText([/^b c d f g h i j m n/, 'l']);
  await expectAccessible(page);
});

test('suggests a probe for a family of words, with its figures, in each strategy', async ({ page }) => {
  await solver.choose('6');
  await solver.play('zitten', '.!!!!!');
  await solver.tab('Tips').tap();
  const tips = page.getByRole('list', { name: 'Beste woorden' }).getByRole('button');
  for (const name of ['Turven', 'Splitsen', 'Beste']) {
    await page.getByRole('radio', { name }).tap();
    await solver.settled();
    await expect(tips.first()).toContainText(/Test \w, \w.*; kan het zelf niet zijn.*gem\. \d,\d\d beurten/);
    await expect(tips.first().getByRole('img')).toHaveAccessibleName(/De grootste groep telt \d+ woord/);
  }
  await expect(tips.first()).toContainText('Bewezen beste');
  await tips.nth(1).tap();
  await expect.poll(() => solver.word()).toBe(await tips.nth(1).locator('.word').textContent());
  await expectAccessible(page);
});

test('hard mode refuses a word that drops a known letter', async ({ page }) => {
  await page.getByRole('button', { name: /ander spel kiezen/ }).tap();
  await page.getByRole('radio', { name: 'Wordle', exact: true }).tap();
  await page.getByRole('switch', { name: /Moeilijk/ }).tap();
  await solver.button('Klaar').tap();
  await solver.play('cecum', '!.?..');
  await solver.play('candy', '!....');
  await expect(page.locator('.toast')).toContainText('Moeilijke modus: de C moet');
  await expect.poll(() => solver.word()).toBe('candy');
});

test('any earlier row can be changed or deleted, and that can be undone', async ({ page }) => {
  await solver.play('kakel', '.!!!.');
  await solver.play('taken', '.!!!!');
  await solver.button('Rij 1 aanpassen').tap();
  await expectAccessible(page);
  await solver.type('maker');
  await expect.poll(() => solver.marks()).toBe('.!!!.');
  await solver.submit('Bewaren');
  await expect(solver.row(0)).toHaveText([...'maker']);
  await expect(solver.row(1)).toHaveText([...'taken']);
  await solver.button('Rij 1 aanpassen').tap();
  await solver.button('Wis rij').tap();
  await expect(solver.row(0)).toHaveText([...'taken']);
  await solver.button('Ongedaan maken').tap();
  await expect(solver.row(0)).toHaveText([...'maker']);
});

test('an impossible row is repaired with one tap', async ({ page }) => {
  await solver.choose('Wordle');
  await solver.play('title', '.???!');
  await expect(solver.card).toContainText('Geen enkel woord past');
  await solver.button('Toon meer').tap();
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Rij 1: T geel, T grijs geeft \d+ woorden \(.*zeldzaam/ }).tap();
  await expect.poll(() => solver.marks(solver.row(0))).toBe('??.?!');
  await expect(solver.card).toContainText(/^\d+ woorden/);
  await expect(solver.tab('Typen')).toHaveAttribute('aria-selected', 'true');
});

test('repairs name the row that contradicts another', async ({ page }) => {
  await solver.play('kater', '.!!!!');
  await solver.play('water', '.!!!.');
  await page.getByRole('button', { name: /^Rij 2: R groen geeft/ }).tap();
  await solver.tab('Woorden').tap();
  await expect(solver.words.getByText('later')).toBeVisible();
});
