import { viewShow } from '@raadgever/engine/show';
import { expect, expectAccessible, screenshot, test } from './support/fixtures';
import {
  button,
  findShow,
  missesOf,
  openShow,
  say,
  setHidden,
  stage,
  stopTime,
  storedShow,
  toKeys,
} from './support/show';
import { readFixture, seed } from './support/stored';

const timer = (page) => page.getByRole('timer');
const caption = (page) => page.locator('.caption');
const row = (page, index) => page.locator(`[data-row="${index}"]`);
const typed = (page, index) => row(page, index).locator('.filled:not(.ghost)');
const moneyOnScreen = async (page) =>
  (await page.locator('.money').allTextContents()).map((text) => Number(text.replace(/\D/g, '')));

/** What the room can read: the board's share of the height, and the smallest type that matters, in pixels. */
function measure(page) {
  return page.evaluate(() => ({
    board: (document.querySelector('.lines')?.clientHeight ?? NaN) / innerHeight,
    type: Math.min(
      ...[...document.querySelectorAll('[role=timer], .money, .name, .wing .number')].map((text) =>
        parseFloat(getComputedStyle(text).fontSize),
      ),
    ),
    scroll: document.querySelector('main').scrollHeight - document.querySelector('main').clientHeight,
  }));
}

/** Headless Chromium has no voices. These take two seconds over each line; one is remote, and the default fails. */
function installVoices() {
  const voices = [
    { voiceURI: 'english', lang: 'en-GB', localService: true },
    { voiceURI: 'remote', lang: 'nl-NL', localService: false },
    { voiceURI: 'flemish', lang: 'nl-BE', localService: true },
    { voiceURI: 'dutch', lang: 'nl_NL', localService: true },
    { voiceURI: 'broken', lang: 'nl', localService: true, default: true },
  ];
  let current;
  function begin() {
    const line = current;
    if (!line || line.begun) return;
    line.begun = true;
    window.tried.add(line.voice.voiceURI);
    if (line.voice.voiceURI === 'broken') return line.onerror?.({ error: 'synthesis-failed' });
    line.onstart?.();
    if (line.text) window.spoken.push(`${line.voice.voiceURI}: ${line.text}`);
    setTimeout(() => line === current && line.onend?.(), 2000);
  }
  [window.spoken, window.tried] = [[], new Set()];
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
  const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: (line) => ((current = line), setTimeout(begin)),
    pause: () => window.spoken.push('every tab is paused'),
    cancel() {
      const line = current;
      current = undefined;
      setTimeout(() => line?.onerror?.({ error: 'interrupted' }));
    },
  });
  Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
}

test.use({
  viewport: { width: 1920, height: 1080 },
  hasTouch: false,
  isMobile: false,
  reducedMotion: 'reduce',
});

test('two teams play a whole show on television with the keyboard alone, and a rematch', async ({ page }) => {
  await stopTime(page);
  await page.addInitScript(() => {
    window.awake = 0;
    navigator.wakeLock.request = async () => {
      window.awake++;
      return Object.assign(new EventTarget(), { release: async () => window.awake-- });
    };
  });
  async function tabTo(control) {
    await expect(control).toBeVisible();
    while (!(await control.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press('Tab');
  }
  const { version, data } = readFixture('documents/show-choices.v1.json');
  const choices = { ...data, opponent: 'program', names: ['', ''], rules: { words: 3, finalSeconds: 30 } };
  await seed(page, { 'show-choices': { version, data: choices } }, './#/show');
  await tabTo(page.getByLabel('Raadgever'));
  await page.keyboard.press('ArrowRight');
  await tabTo(page.getByLabel('Naam team 1'));
  await page.keyboard.type('Tegeltjes\n');
  await expect(page.locator('.team[aria-current=true]')).toContainText('Tegeltjes');
  await expect.poll(() => page.evaluate(() => window.awake)).toBe(1);

  const sees = new Set();
  const money = [0, 0];
  for (let now; (now = await stage(page).getAttribute('data-stage')) !== 'end';) {
    await expect.poll(async () => (await storedShow(page))?.stage).toBe(now);
    const show = await storedShow(page);
    const moment = show.final ? `final-${now}` : now;
    if (!sees.has(moment)) {
      const { board, type, scroll } = await measure(page);
      if (now.startsWith('word')) expect(board).toBeGreaterThanOrEqual(0.6);
      expect([type >= 36, scroll], `the type at ${moment} is ${type} px`).toEqual([true, 0]);
      await screenshot(page, `show-television-${moment}`);
      sees.add(moment);
    }
    if (now === 'word' && show.final?.solved === 3) await page.clock.runFor(33_000);
    else if (now === 'puzzle' && show.round < 2) await page.keyboard.press('?');
    else if (now === 'word' || now === 'puzzle') {
      await page.keyboard.press('Space');
      await expect(page.locator('[data-key]')).toHaveCount(0);
      await say(page, toKeys(now === 'word' ? show.board.secret : show.puzzle.secret));
      await page.clock.runFor(1800);
      if (!show.final) money[show.turn] += now === 'word' ? 25 : 100;
    } else if (now === 'draw') {
      await page.keyboard.press('Enter');
      await page.clock.runFor(1200);
      await expect(page.locator('.dish .ball')).toBeVisible();
    } else if (now === 'pick') await page.keyboard.type(`${viewShow(show).teams[show.turn].card.tub[0]}\n`);
    else {
      if ((await page.locator('.bingo .lit').count()) >= 5) money[show.turn] += show.final ? 5000 : 100;
      expect(await moneyOnScreen(page)).toEqual(money);
      if (now === 'finalists') await page.clock.runFor(800);
      await page.keyboard.press('Enter');
    }
  }

  // A second Enter does not skip the winner.
  await page.keyboard.press('Enter');
  await page.clock.runFor(1600);
  const { turn, round, teams, final } = await storedShow(page);
  expect([round >= 3, final.solved]).toEqual([true, 3]);
  expect([...sees]).toEqual(expect.arrayContaining(['draw', 'puzzle', 'final-word', 'final-draw']));
  expect(money[turn]).toBeGreaterThan(money[1 - turn]);
  await expect(page.getByRole('heading', { name: `${teams[turn].name} wint` })).toBeVisible();
  await expect(page.locator('.wins td')).toHaveText(turn === 0 ? ['1', '0'] : ['0', '1']);
  expect(await page.evaluate(() => window.awake)).toBe(0);
  await screenshot(page, 'show-television-end');

  await page.keyboard.press('Enter');
  await expect(stage(page)).toHaveAttribute('data-stage', 'word');
  await expect(page.locator('.team .name')).toHaveText(['Tegeltjes', 'Team Even']);
  await page.keyboard.press('Escape');
  await tabTo(button(page, 'Stop de show'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('row').nth(1)).toContainText(`${teams[turn].name}1`);
  await expect(page.getByLabel('Naam team 1')).toHaveValue('Tegeltjes');
});

test('a question mark takes a typed number, and the board is large with the keyboard on screen too', async ({
  page,
}) => {
  const show = findShow(({ stage }) => stage === 'pick');
  const { crossed, tub } = viewShow(show).teams[show.turn].card;
  await openShow(page, show);
  await page.keyboard.type(`${crossed[0]}\n${tub[0]}\n`);
  await expect(caption(page)).toContainText(`Nummer ${tub[0]} gaat van de kaart`);

  await openShow(
    page,
    findShow(() => true, { attemptSeconds: null }),
  );
  await expect(button(page, 'Raad')).toBeVisible();
  for (const [width, height] of [
    [1024, 768],
    [1366, 650],
    [3840, 2160],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(async () => (await measure(page)).board, `at ${width} px`).toBeGreaterThanOrEqual(0.6);
  }
});

test('the voice spells and announces off the clock, and can be muted', async ({ page }) => {
  await stopTime(page);
  await page.addInitScript(installVoices);
  const spoken = () => page.evaluate(() => window.spoken.splice(0));
  const show = findShow(({ board }) => !board.found.includes('ij'));
  const [word, other] = missesOf(show).filter((miss) => /^[a-hk-x]+$/.test(miss));
  await openShow(page, show);
  await page.clock.runFor(100);
  await say(page, word);
  await page.clock.runFor(1900);
  await expect(caption(page)).toHaveText(new RegExp([...word.toUpperCase()].join(' – ')));
  await expect(row(page, 0).locator('[data-mark]')).toHaveCount(0);
  await page.clock.runFor(1800);
  await expect(caption(page)).toContainText('Poging 2');
  expect(await spoken()).toEqual([`dutch: ${word}. ${[...word].join(', ')}.`]);

  await page.keyboard.press('?');
  await page.clock.runFor(2800);
  await expect(timer(page)).toHaveText('8');
  expect(await spoken()).toEqual([expect.stringMatching(/^dutch: Tegeltjes past\. Bollebozen neemt over\./)]);

  await button(page, 'Zet de stem uit').click();
  await say(page, other);
  await page.clock.runFor(1800);
  await expect(caption(page)).toContainText('Poging 3');
  expect(await spoken()).toEqual([]);
  expect(await page.evaluate(() => [...window.tried])).toEqual(['broken', 'dutch']);
});

test('a second window shows the studio, and closing either loses nothing', async ({ page, context }) => {
  const show = findShow(() => true, { attemptSeconds: 120 });
  const secret = toKeys(show.board.secret);
  const [miss] = missesOf(show).filter((word) => !word.includes('ij'));
  await openShow(page, show);
  const opening = context.waitForEvent('page');
  await button(page, 'Open een tweede scherm').click();
  const television = await opening;
  await television.evaluate(() => {
    window.sent = [];
    window.link = new BroadcastChannel('raadgever / show');
    window.link.onmessage = ({ data }) => window.sent.push(data);
  });
  await expect(timer(television)).toBeVisible();
  await button(television, 'Volledig scherm').click();
  await expect.poll(() => television.evaluate(() => document.fullscreenElement !== null)).toBe(true);

  // A television that mirrors the laptop covers the controls, and the clock runs all the same.
  await setHidden(page, true);
  const coveredAt = Number(await timer(page).textContent());
  await expect.poll(async () => Number(await timer(television).textContent())).toBeLessThan(coveredAt);
  await setHidden(page, false);

  // Keys count in whichever window has the focus.
  await television.keyboard.type(` ${miss.slice(0, 3)}`);
  for (const window of [page, television]) await expect(typed(window, 0)).toHaveText([...miss.slice(0, 3)]);
  await expect(television.locator('main button')).toHaveCount(0);
  const sent = JSON.stringify(await television.evaluate(() => window.sent));
  expect(sent).toContain('Tegeltjes');
  for (const text of [sent, await page.content(), await television.content()]) {
    expect(text).not.toContain(`"${secret}"`);
    expect(text).not.toContain(toKeys(show.puzzle.secret));
  }
  await expectAccessible(television);

  const stoppedAt = await timer(page).textContent();
  await page.close({ runBeforeUnload: true });
  await expect(television.getByText('Dit is het tweede scherm')).toBeVisible();
  const controls = await context.newPage();
  await controls.goto('./#/show');
  await button(controls, 'Speel verder').click();
  await expect(typed(television, 0)).toHaveText([...miss.slice(0, 3)]);
  await expect(timer(television)).toHaveText(stoppedAt);
  await television.close();
  await say(controls, miss.slice(3));
  await expect(row(controls, 0).locator('[data-mark]')).toHaveCount(5);
});

test('the second screen gives up a window that has gone, and can take its place', async ({
  page,
  context,
}) => {
  await stopTime(page);
  await openShow(
    page,
    findShow(() => true, { attemptSeconds: null }),
  );
  const openScreen = async (window) => {
    const opening = context.waitForEvent('page');
    await button(window, 'Open een tweede scherm').click();
    const screen = await opening;
    await expect(stage(screen)).toBeVisible();
    return screen;
  };
  const television = await openScreen(page);
  const waiting = television.getByText('Dit is het tweede scherm');

  // A closing window lives on for a moment, and one that comes back from the browser's history goes on.
  await page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect(waiting).toBeVisible();
  await page.clock.runFor(1000);
  await expect(waiting).toBeVisible();
  await page.evaluate(() => dispatchEvent(new Event('pageshow')));
  await expect(stage(television)).toBeVisible();

  // One that crashes says nothing.
  await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => {}));
  await page.clock.runFor(6000);
  await expect(waiting).toBeVisible();
  await page.close();

  await television.getByRole('link', { name: 'Bedien de show in dit venster' }).click();
  await openScreen(television);
  await expect(button(television, 'Speel verder')).toBeVisible();
});
