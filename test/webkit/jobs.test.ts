// The main jobs in Safari's engine, as one player does them in one visit.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { judge } from '@raadgever/engine';
import { Key } from 'selenium-webdriver';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { DIST, serve } from '../../apps/pwa/e2e/support/server.js';
import { drawScene } from '../../packages/engine/test/draw-board.js';
import { FIXTURES, readFixture } from '../released/fixtures.js';
import { makeFolder } from '../support/run.js';
import { startWebKit } from './webkit.js';

const folder = makeFolder();
const site = await serve({ path: '/raadgever/' });
let app;

const visit = (route) => app.driver.get(`${site.url}#${route}`);
const pick = async (selector, path) => (await app.find(selector)).sendKeys(path);

async function reload() {
  await app.driver.navigate().refresh();
  await app.find('main > *');
}

function stored(name) {
  return app.driver.executeAsyncScript(`
    const done = arguments[0];
    indexedDB.open('raadgever ' + new URL('./', location.href).pathname).onsuccess = ({ target: { result: database } }) => {
      database.transaction('documents').objectStore('documents').get('${name}').onsuccess = ({ target }) => {
        database.close();
        done(target.result && JSON.parse(target.result.text).data);
      };
    };`);
}

/** Follows the advice from row `first` on, until it names the secret. */
async function solve(secret, first = 0) {
  for (let row = first; row < 6; row++) {
    await expect.poll(() => app.row(row)).toMatch(/^[a-z]{5,}=/);
    await app.find('[aria-label=Advies][aria-busy=false]');
    const [guess] = (await app.row(row)).split('=');
    const result = judge(guess, secret, { ij: true });
    for (const [position, mark] of [...result].entries()) {
      const marks = async () => (await app.row(row)).split('=')[1].replaceAll('_', '.');
      for (let taps = 0; taps < 2 && (await marks())[position] !== mark; taps++) {
        const before = await marks();
        await app.tap(`[data-row="${row}"] [data-position="${position}"]`);
        await expect.poll(marks).not.toBe(before);
      }
    }
    await app.press('Raad');
    await expect.poll(() => app.row(row)).toBe(`${guess}=${result}`);
    if (guess === secret) return;
  }
  throw new Error(`${secret} was not found.`);
}

beforeAll(async () => {
  app = await startWebKit();
  await visit('/settings');
  await app.press('Nederlands');
});
afterEach(async ({ task }) => {
  if (task.result.state === 'fail') console.error(await app.read('return document.body.innerText'));
  expect(await app.read('return document.documentElement.scrollWidth - innerWidth')).toBeLessThanOrEqual(0);
});
afterAll(async () => {
  await app?.stop();
  await site.stop();
  rmSync(folder, { recursive: true });
});

it('solves a game', async () => {
  expect(await app.read('return navigator.vendor')).toBe('Apple Computer, Inc.');
  await visit('/');
  await app.tap('.questions .answer');
  await app.press('Overslaan');
  expect(await app.text()).toContain('Woordkraker');
  await solve('regen');
  await expect.poll(() => stored('history')).toMatchObject([{ answer: 'regen', won: true }]);
});

it('reads a screenshot', async () => {
  const rows = ['tenor=??..!', 'kaars=.!.?.'];
  const board = rows.map((row) => ({ tiles: [...row.slice(0, 5)], result: row.slice(6) }));
  await app.read(
    `const dataTransfer = new DataTransfer();
     const bytes = Uint8Array.from(atob(arguments[0]), (byte) => byte.charCodeAt(0));
     dataTransfer.items.add(new File([bytes], 'screen.png', { type: 'image/png' }));
     document.querySelector('main').dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));`,
    drawScene({ boards: [board], length: 5 })
      .toBuffer('image/png')
      .toString('base64'),
  );
  await expect.poll(async () => [await app.row(0), await app.row(1)]).toEqual(rows);
});

it('plays a challenge link of version 1.0.0', async () => {
  const { link, round } = readFixture('stored.json').games[1];
  await visit(`/play/challenge/${link}`);
  // The solver has a keyboard too.
  await expect.poll(() => app.text()).toContain('Raad het Nederlandse woord');
  for (const tile of round.secret) await app.tap(`[data-key="${tile}"]`);
  await app.press('Raad');
  await expect.poll(() => app.text('dialog[open]')).toContain('Geraden in beurt 1 van 6');
  await app.type(Key.ESCAPE);
  await expect.poll(() => app.read('return history.state.sheets')).toBeFalsy();
});

it('plays a word of the show, called out, and draws a ball', async () => {
  await visit('/show');
  await app.press('Een ander team');
  await app.press('30 s');
  await app.press('Start de show');
  await app.tap('.call');
  await expect.poll(async () => (await stored('show'))?.draft.called).toBe(true);
  const { secret } = (await stored('show')).show.board;
  for (const tile of secret) {
    if (tile === 'j') await app.type(' ');
    await app.tap(`[data-key="${tile === '{' ? 'ij' : tile}"]`);
  }
  await app.press('Raad');
  await app.press('Naar de ballenbak');
  await app.press('Pak een bal');
  await app.find('.dish .ball');
  expect(await app.text('.playing .money')).toMatch(/\b1?25$/);
});

it('makes a backup, and merges one of version 1.0.0', async () => {
  await visit('/settings');
  // WebDriver has no say over downloads, so the file is read from the address that the link gets.
  await app.read(`
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => (blob.text().then((text) => (window.backup = text)), createObjectURL(blob));
    HTMLAnchorElement.prototype.click = () => {};`);
  await app.press('Back-up maken');
  await expect.poll(() => app.read('return window.backup')).toBeTruthy();
  const { documents } = JSON.parse(await app.read('return window.backup'));
  expect(documents.history.data).toEqual(await stored('history'));
  expect(documents.show.data.show.teams[0].solved).toBe(1);

  await pick('input[type=file]', join(FIXTURES, 'backup.json'));
  await app.press('Samenvoegen');
  const games = documents.history.data.length + readFixture('backup.json').documents.history.data.length;
  await expect.poll(() => stored('history')).toHaveLength(games);
});

it('takes an update when asked, and keeps what is stored', async () => {
  await expect.poll(() => app.text()).toContain('Alles staat op dit toestel');
  // A release that differs in its page alone.
  const next = join(folder, 'next');
  const edit = (file, change) =>
    writeFileSync(join(next, file), change(readFileSync(join(DIST, file), 'utf8')));
  cpSync(DIST, next, { recursive: true });
  edit('index.html', (page) => page.replace('<html', '<html data-next'));
  edit('sw.js', (script) =>
    script.replace(/(?<="integrity":")[^"]+(?=","revision":"\w+","url":"index\.html")/, 'next'),
  );
  const isNext = () => app.read('return document.documentElement.hasAttribute("data-next")');
  const history = await stored('history');

  await reload();
  site.deploy(next);
  await reload();
  expect(await isNext()).toBe(false);
  await app.press('Bijwerken');
  await expect.poll(isNext).toBe(true);
  expect(await stored('history')).toEqual(history);
});

it('reloads offline, and still gives advice', async () => {
  await site.stop();
  await reload();
  await visit('/');
  await expect.poll(() => app.row(1)).toBe('kaars=.!.?.');
  await solve('water', 2);
});
