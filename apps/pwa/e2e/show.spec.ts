import { viewShow } from '@raadgever/engine/show';
import { expect, test } from './support/fixtures';
import {
  button,
  findShow,
  missesOf,
  openShow,
  PEOPLE,
  play,
  say,
  setHidden,
  stage,
  stopTime,
  storedShow,
  storeShow,
  toKeys,
} from './support/show';
import { storedDocument } from './support/stored';

const REVEAL_MS = 1800;
const timer = (page) => page.getByRole('timer');
const caption = (page) => page.locator('.caption');
const inPlay = (page) => page.locator('.team[aria-current=true]');
const firstWord = (rules?, teams?) => findShow(() => true, rules, teams);

test.beforeEach(({ page }) => stopTime(page));

test('a tap anywhere stops the clock, and a pause or a stop keeps what is spelt', async ({ page }) => {
  const typed = page.locator('[data-row="0"] .filled:not(.ghost)');
  await openShow(page, firstWord());
  await page.clock.runFor(3500);
  await page.touchscreen.tap(195, 300);
  await page.clock.runFor(2000);
  await expect(timer(page)).toHaveText('6');
  await expect(typed).toHaveCount(1);
  await page.locator('[data-key=q]').tap();
  for (const name of ['Pauzeer', 'Stop de show', 'Ongedaan maken', 'Speel verder'])
    await button(page, name).click();
  await expect(typed).toHaveText([/./, 'q']);
  await page.clock.runFor(2000);
  await expect(timer(page)).toHaveText('6');
});

test('no late tap or key acts on what the clock has just brought up', async ({ page }) => {
  const against = [PEOPLE[0], { name: 'Raadgever', strength: 'easy' }];
  const final = findShow(
    ({ stage, final }) => stage === 'word' && final && final.solved === 1,
    { redBalls: 0 },
    against,
  );
  await openShow(page, { ...final, clockMs: 500 });
  const key = (await page.locator('[data-key=g]').boundingBox())!;
  await page.clock.runFor(1600);
  await expect(stage(page)).toHaveAttribute('data-stage', 'word-over');
  for (const down of [0, 20, 40]) await page.touchscreen.tap(key.x + 10, key.y + 10 + down);
  await page.keyboard.press('Enter');
  await page.clock.runFor(1500);
  await expect(caption(page)).toContainText('Het woord was');

  await button(page, 'Verder').click();
  await button(page, 'Pak een bal').click();
  await page.clock.runFor(1200);
  await button(page, 'Verder').click();
  await page.clock.runFor(1600);
  await expect(page.getByRole('heading', { name: 'Tegeltjes wint' })).toBeVisible();
});

test('the program takes over, wins and plays its final', async ({ page }) => {
  await openShow(
    page,
    firstWord({ words: 1, finalSeconds: 60 }, [PEOPLE[0], { name: 'Raadgever', strength: 'hard' }]),
  );
  await button(page, 'Pas').click();
  await expect(inPlay(page)).toContainText('Raadgever');
  await expect(page.locator('[data-key=a]')).toBeDisabled();
  for (let now; (now = await stage(page).getAttribute('data-stage')) !== 'end';) {
    const { final } = await storedShow(page);
    if (now === 'word' && final?.played > 1) {
      await button(page, 'Spoel door').click();
      await expect(stage(page)).toHaveAttribute('data-stage', /draw|end/);
    } else if (now === 'finalists' || (now.endsWith('-over') && !(final && now === 'word-over'))) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(800);
    } else await page.clock.runFor(2000);
  }
  await expect(page.getByRole('heading', { name: 'Raadgever wint' })).toBeVisible();
  expect((await storedShow(page)).final.solved).toBeGreaterThan(1);
});

test('a time-out and an invalid word pass the attempt on with a bonus letter', async ({ page }) => {
  const show = firstWord();
  const tile = (position) => page.locator(`[data-row="0"] [data-position="${position}"]`);
  await openShow(page, show);
  await page.clock.runFor(8900);
  await expect(timer(page)).toHaveText('1');
  await page.clock.runFor(200);
  await expect(inPlay(page)).toContainText('Bollebozen');
  await expect(caption(page)).toContainText(/De tijd is om.*Overleggen mag/);
  await expect(tile(1)).toHaveText(toKeys(show.board.secret[1]));

  await page.clock.runFor(1500);
  await say(page, 'qxqx');
  await expect(caption(page)).toContainText('is geen woord');
  await expect(inPlay(page)).toContainText('Tegeltjes');
  await expect(tile(2)).toHaveText(toKeys(show.board.secret[2]));
});

test('a given a is doubled only for a word that starts so', async ({ page }) => {
  const show = firstWord();
  const typed = page.locator('[data-row="0"] .filled:not(.ghost)');
  await openShow(page, { ...show, board: { ...show.board, secret: 'avond' }, used: ['avond'] });
  await page.keyboard.type('appe');
  await expect(typed).toHaveText([...'appe']);
  for (let left = 3; left > 0; left--) await page.keyboard.press('Backspace');
  await page.keyboard.type('arde');
  await expect(typed).toHaveText([...'aarde']);
});

test('tiles turn one by one with a tone for each mark, off the clock, and can be muted', async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    window.tones = [];
    OscillatorNode.prototype.start = function (when) {
      window.tones.push(this.frequency.value);
      start.call(this, when);
    };
  });
  const show = firstWord();
  const tones = () => page.evaluate(() => window.tones);
  const turned = page.locator('[data-row="0"] .tile:is(.right, .elsewhere, .absent)');
  await openShow(page, show);
  await say(page, missesOf(show)[0]);
  await expect(turned).toHaveCount(1);
  await page.clock.runFor(500);
  await expect(turned).toHaveCount(3);
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText('8');
  const [{ result }] = viewShow(play(show, { type: 'guess', word: missesOf(show)[0] })).board.game.turns;
  expect(await tones()).toEqual([...result].map((mark) => ({ '!': 880, '?': 587, '.': 294 })[mark]));

  await button(page, 'Zet het geluid uit').click();
  await say(page, missesOf(show)[1]);
  await page.clock.runFor(REVEAL_MS);
  await expect(caption(page)).toContainText('Poging 3');
  expect(await tones()).toHaveLength(5);
});

test('the clock stands still while the app is hidden or paused', async ({ page }) => {
  await openShow(page, firstWord());
  await page.clock.runFor(3500);
  await expect(timer(page)).toHaveText('6');
  await setHidden(page, true);
  await page.clock.runFor(10_000);
  await setHidden(page, false);
  await expect(timer(page)).toHaveText('6');
  await page.clock.runFor(1000);
  await expect(timer(page)).toHaveText('5');
  await button(page, 'Pauzeer').click();
  await page.clock.runFor(10_000);
  await expect(timer(page)).toHaveText('5');
  await expect(page.getByRole('table')).toHaveCount(2);
});

test('a reload resumes the show, and a stopped show always has a way back', async ({ page }) => {
  const show = findShow(({ round }) => round === 4);
  await openShow(page, show);
  await say(page, missesOf(show)[0]);
  await page.clock.runFor(REVEAL_MS + 3000);
  const sight = () =>
    Promise.all(['.scores', '.caption', '.show-sight'].map((part) => page.locator(part).ariaSnapshot()));
  const before = await sight();
  await page.reload();
  await expect(stage(page)).toHaveAttribute('data-stage', 'paused');
  await button(page, 'Stop de show').click();
  await button(page, 'Start de show').click();
  await expect(inPlay(page)).toContainText('Team Oneven');
  await page.getByRole('button', { name: /ongedaan/i }).click();
  await expect(page.locator('.team .name')).toHaveText(['Tegeltjes', 'Bollebozen']);

  // Both shows outlast the message and the page.
  await button(page, 'Stop de show').click();
  await page.reload();
  await expect(button(page, 'Hervat')).toHaveCount(2);
  for (const name of ['Gooi deze show weg', 'Gooi deze show weg', 'Ongedaan maken', 'Ongedaan maken'])
    await button(page, name).first().click();
  await expect(button(page, 'Hervat')).toHaveCount(2);
  await button(page, 'Hervat').first().click();
  await button(page, 'Speel verder').click();
  expect(await sight()).toEqual(before);
});

test('a second tab follows the show and leaves the clock to the one that plays', async ({
  page,
  context,
}) => {
  await openShow(page, firstWord());
  const other = await context.newPage();
  await other.goto('./#/show');
  await button(other, 'Speel verder').click();
  await button(other, 'Pas').click();
  await expect(stage(page)).toHaveAttribute('data-stage', 'paused');
  await expect(inPlay(page)).toContainText('Bollebozen');
});

test('a damaged show gets a message and loses nothing else', async ({ page }) => {
  await page.goto('./#/show');
  await page.getByLabel('Naam van je team').fill('Blijvers');
  await expect.poll(async () => (await storedDocument(page, 'show-choices'))?.names[0]).toBe('Blijvers');
  await storeShow(page, { ...firstWord(), teams: [] });
  await expect(page.getByText('De bewaarde show was beschadigd')).toBeVisible();
  await button(page, 'Start de show').click();
  await expect(inPlay(page)).toContainText('Blijvers');
});

test('team names differ, and stay text if they look like HTML or a formula', async ({ page }) => {
  const names = ['<img src=x><b>&amp;', '=SUM(A1) {n} @:a | b'];
  await page.goto('./#/show');
  await page.getByLabel('Een ander team').check();
  await page.getByLabel('Naam team 1').fill(names[0]);
  await page.getByLabel('Naam team 2').fill(names[0].toUpperCase());
  await button(page, 'Start de show').click();
  await expect(page.getByRole('alert')).toContainText('heten hetzelfde');
  await page.getByLabel('Naam team 2').fill(names[1]);
  await button(page, 'Start de show').click();
  await expect(page.locator('.team .name')).toHaveText(names);
  await button(page, 'Pas').click();
  await expect(caption(page)).toContainText(`${names[0]} past${names[1]} neemt over.`);
  await expect(page.locator('main').locator('img, b')).toHaveCount(0);
});

test('the set-up and the house rules reach the show', async ({ page }) => {
  await page.goto('./#/show');
  await page.getByLabel('7', { exact: true }).check();
  await page.getByLabel('Uit', { exact: true }).check();
  await button(page, 'Huisregels').click();
  await page.getByLabel('Kort', { exact: true }).check();
  await expect(page.getByLabel('Ballen per woord')).toBeHidden();
  await page.getByText('Alle regels').click();
  await page.getByLabel('Letters in het puzzelwoord').fill('99');
  await page.getByLabel('Ballen per woord').fill('1');
  await button(page, 'Klaar').click();
  await button(page, 'Start de show').click();
  await expect(page.locator('[data-row="0"] [data-position]')).toHaveCount(7);
  await page.clock.runFor(10_000);
  await expect(timer(page)).toHaveCount(0);
  await expect
    .poll(() => storedShow(page))
    .toMatchObject({
      turn: 0,
      rules: { words: 4, puzzleLength: 13, ballsPerWord: 1, finalSeconds: null },
      teams: [{ name: 'Team Oneven' }, { strength: 'medium' }],
    });
});
