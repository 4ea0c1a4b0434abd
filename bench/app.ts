import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, chromium, type Page } from '@playwright/test';
import { judge } from '@raadgever/engine';
import { chromiumOptions, PHONE } from '../apps/pwa/e2e/support/browser.js';
import { installApp, listInstalled } from '../apps/pwa/e2e/support/installed.js';
import { unhurry } from '../apps/pwa/e2e/support/pace.js';
import { gzippedSize, serve, type Site } from '../apps/pwa/e2e/support/server.js';
import { SHARED, rowOf, writeRows } from '../apps/pwa/e2e/support/stored.js';
import { THIS_CHECKOUT } from './support/command.js';
import type { Inputs } from './support/inputs.js';
import { percentile, printTable, ratio } from './support/report.js';

const SLOWDOWN = 4;
const SECRETS = ['altijd', 'taken', 'vloer', 'brood', 'zager'];
const STORED_GAMES = 365;
const TILES = '[data-row] button[data-position]';
const SETTLED = '.advice[aria-busy="false"]';

/**
 * Notes when the first tip has been painted. With `?type` in the address it types a letter as soon as the board and
 * its keyboard are there, and notes when that has been painted on the board.
 */
const STOPWATCH = `
  const until = (isThere) => new Promise((resolve) => {
    const observer = new MutationObserver(() => isThere() && resolve(observer.disconnect()));
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
  const firstTile = () => document.querySelector('${TILES}')?.textContent.trim();
  const isTyping = location.search === '?type';
  if (isTyping) {
    until(() => firstTile() !== undefined && document.querySelector('[data-key]')).then(() =>
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key: 'q', bubbles: true })));
  }
  until(() => (isTyping ? firstTile() === 'q' : firstTile())).then(() =>
    requestAnimationFrame(() => setTimeout(() => console.debug('painted', performance.now()))));`;

const MEASURES = {
  board: 'offline start to a typed letter on the board',
  tip: 'offline start to the first tip',
  laterBoard: 'the same letter, after one turn',
  laterTip: 'the same tip, after one turn',
  task: 'longest main-thread task in a game',
  key: 'a key of the quick search, until its words are laid out',
};
type Measure = keyof typeof MEASURES;

/** An installed app whose host is gone. */
interface Build {
  readonly url: string;
  readonly times: Record<Measure, number[]>;
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
}

/** Opens `url` and gives the stopwatch's time. To ask the page would run a script on the thread that is measured. */
async function timeStart(page: Page, url: string): Promise<number> {
  const painted = page.waitForEvent('console', (message) => message.text().startsWith('painted'));
  await page.goto(url);
  return Number((await painted).text().split(' ')[1]);
}

/** Taps by position: the searches and checks of a locator would run on the thread that is measured. */
async function tap(page: Page, selector: string, index = 0): Promise<void> {
  const { x, y, width, height } = await page.evaluate(
    ([all, at]) => document.querySelectorAll(all)[at]!.getBoundingClientRect().toJSON(),
    [selector, index] as const,
  );
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  // The app takes a tap in a timer, which fires before this one.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
}

function settle(page: Page): Promise<unknown> {
  return page.waitForFunction((selector) => document.querySelector(selector), SETTLED, { polling: 250 });
}

function readRow(page: Page): Promise<{ tile: string; mark: string }[]> {
  return page.evaluate(
    (selector) =>
      Array.from(document.querySelectorAll<HTMLElement>(selector), ({ textContent, dataset }) => ({
        tile: textContent!.trim(),
        mark: dataset.mark ?? '.',
      })),
    TILES,
  );
}

/** Plays the tip, and gives it. */
async function playTurn(page: Page, secret: string): Promise<string> {
  await settle(page);
  const guess = (await readRow(page)).map(({ tile }) => tile).join('');
  for (const [position, mark] of [...judge(guess, secret, { ij: true })].entries()) {
    for (let taps = 0; taps < 2 && (await readRow(page))[position]!.mark !== mark; taps++)
      await tap(page, TILES, position);
  }
  await tap(page, '.submit');
  await page.waitForTimeout(500);
  return guess;
}

async function playOut(page: Page, secret: string): Promise<void> {
  while ((await playTurn(page, secret)) !== secret);
}

/** Follows the tips to the end of a game, and gives its longest main-thread task. */
async function longestTask(page: Page, secret: string): Promise<number> {
  const browser = page.context().browser()!;
  await settle(page);
  await browser.startTracing(page, {
    categories: ['disabled-by-default-devtools.timeline', 'blink.user_timing'],
  });
  await page.evaluate(() => performance.mark('main-thread'));
  await playOut(page, secret);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const main = events.find(({ name }) => name === 'main-thread')!;
  const tasks = events.filter(
    ({ name, pid, tid }) => name === 'RunTask' && pid === main.pid && tid === main.tid,
  );
  if (tasks.length === 0) throw new Error('The trace holds no tasks.');
  return tasks.reduce((longest, { dur = 0 }) => Math.max(longest, dur), 0) / 1000;
}

/** For each key of a quick search, the time from its click until its words are laid out. */
async function timeSearchKeys(page: Page): Promise<number[]> {
  await tap(page, 'a[href*="/find"]');
  await page.locator('.results li').first().waitFor();
  const times: number[] = [];
  for (const key of 'stoel') {
    const timeKey = async (letter: string): Promise<number> => {
      const start = performance.now();
      document.querySelector<HTMLElement>(`[data-key=${letter}]`)!.click();
      await Promise.resolve();
      document.querySelector('.results li')!.getBoundingClientRect();
      return performance.now() - start;
    };
    times.push(await page.evaluate(timeKey, key));
    await page.waitForTimeout(300);
  }
  await tap(page, '.next');
  await page.goBack();
  return times;
}

/** A profile on disk, as an installed app has: a private window keeps no compiled code between starts. */
async function onPhone<Result>(measure: (context: BrowserContext) => Promise<Result>): Promise<Result> {
  const context = await chromium.launchPersistentContext('', { ...chromiumOptions(), ...PHONE });
  try {
    context.setDefaultTimeout(120_000);
    await context.addInitScript(STOPWATCH);
    await unhurry(context);
    return await measure(context);
  } finally {
    await context.close();
  }
}

async function startOver(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Nieuw spel' }).last().tap();
  await page.waitForTimeout(500);
}

/** A year of games, in the newest format of a checkout. */
function historyOf(checkout: string): string {
  const folder = join(checkout, 'apps/pwa/e2e/fixtures/documents');
  const newest = readdirSync(folder).findLast((name) => name.startsWith('history.'))!;
  const { version, data: games } = JSON.parse(readFileSync(join(folder, newest), 'utf8'));
  const data = Array.from({ length: STORED_GAMES }, (_, id) => ({
    ...games[id % games.length],
    id: `${id}`,
  }));
  return JSON.stringify({ version, data });
}

async function install(context: BrowserContext, checkout: string): Promise<Build> {
  const { url, stop } = await serve({ folder: join(checkout, 'apps/pwa/dist') });
  const page = await context.newPage();
  await installApp(page, url).finally(stop);
  // As a player who has updated has it, so that every start also looks at the shared database.
  await writeRows(page, { history: rowOf(historyOf(checkout)) }, { database: SHARED });
  await timeStart(page, `${url}index.html`);
  // Skips the questions of first use.
  await page.keyboard.press('Escape');
  // An untimed game has the app store that history itself, as it does for a player.
  await playOut(page, SECRETS[0]!);
  await startOver(page);
  await page.close();
  return { url, times: { board: [], tip: [], laterBoard: [], laterTip: [], task: [], key: [] } };
}

async function openSlowed(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

async function timeTyping(context: BrowserContext, url: string): Promise<number> {
  const page = await openSlowed(context);
  const time = await timeStart(page, `${url}?type`);
  await page.keyboard.press('Backspace');
  await page.waitForTimeout(500);
  await page.close();
  return time;
}

async function measureOnce(context: BrowserContext, { url, times }: Build, secret: string): Promise<void> {
  times.board.push(await timeTyping(context, url));
  const page = await openSlowed(context);
  times.tip.push(await timeStart(page, url));
  times.key.push(...(await timeSearchKeys(page)));
  times.task.push(await longestTask(page, secret));
  await startOver(page);
  await playTurn(page, secret);
  await page.close();

  times.laterBoard.push(await timeTyping(context, url));
  const resumed = await openSlowed(context);
  times.laterTip.push(await timeStart(resumed, url));
  await playOut(resumed, secret);
  await startOver(resumed);
  await resumed.close();
}

/** The builds take turns, so that a busy moment of the machine falls on each. */
async function measureTimes(context: BrowserContext, checkouts: readonly string[]): Promise<Build[]> {
  const builds: Build[] = [];
  for (const checkout of checkouts) builds.push(await install(context, checkout));
  for (const secret of SECRETS) for (const build of builds) await measureOnce(context, build, secret);
  return builds;
}

/** The scripts that a first visit loads up to its first suggestion, in the page and in the worker. */
async function listFirstScripts(
  context: BrowserContext,
  site: Site,
): Promise<Record<'page' | 'worker', string[]>> {
  const page = await context.newPage();
  const tipTime = await timeStart(page, site.url);
  const listLoaded = (until: number): string[] =>
    performance
      .getEntriesByType('resource')
      .flatMap(({ name, startTime }) => (startTime <= until ? name : []));
  const worker = page.workers()[0]!;
  const inWorker = [worker.url(), ...(await worker.evaluate(listLoaded, Number.MAX_VALUE))];
  const inPage = (await page.evaluate(listLoaded, tipTime)).filter((url) => url !== worker.url());
  const scripts = (urls: string[]): string[] =>
    [...new Set(urls)].filter((url) => url.endsWith('.js')).map((url) => url.slice(site.url.length));
  return { page: scripts(inPage), worker: scripts(inWorker) };
}

async function listFirstInstall(context: BrowserContext, site: Site): Promise<string[]> {
  const page = await context.newPage();
  await installApp(page, site.url);
  return listInstalled(page, site.url);
}

function gzipped(paths: readonly string[]): string {
  return `${(gzippedSize(paths) / 1000).toFixed(0)} kB`;
}

const median = (times: readonly number[]): number => percentile(times, 0.5);

function spread(times: readonly number[]): string {
  const [middle, least, most] = [median(times), Math.min(...times), Math.max(...times)].map(Math.round);
  return `${middle} ms (${least} to ${most})`;
}

async function printSizes(site: Site): Promise<void> {
  const { page, worker } = await onPhone((context) => listFirstScripts(context, site));
  const installed = await onPhone((context) => listFirstInstall(context, site));
  printTable([
    { download: 'JavaScript of the first screen', gzipped: gzipped(page) },
    { download: 'beside it in the worker: the engine and one list', gzipped: gzipped(worker) },
    { download: 'the first offline install', gzipped: gzipped(installed) },
  ]);
}

/** The production build on an emulated phone: its start, its turns and its size. */
export async function run({ baseline }: Inputs): Promise<void> {
  const checkouts = baseline ? [THIS_CHECKOUT, baseline] : [THIS_CHECKOUT];
  const [own, other] = await onPhone((context) => measureTimes(context, checkouts));
  printTable(
    (Object.keys(MEASURES) as Measure[]).map((name) => ({
      measure: MEASURES[name],
      time: spread(own!.times[name]),
      ...(other && {
        baseline: spread(other.times[name]),
        'faster by': ratio(median(other.times[name]), median(own!.times[name])),
      }),
    })),
  );
  console.log(
    `\nChromium, Woordkraker with ${STORED_GAMES} stored games, median and range of ${SECRETS.length} runs.`,
    `The page's CPU is slowed ${SLOWDOWN} times; the worker's is not.\n`,
  );
  const site = await serve();
  await printSizes(site).finally(site.stop);
}
