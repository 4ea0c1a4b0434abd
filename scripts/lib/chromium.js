import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { run, runInstalled } from './run.js';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

const INSTRUCTIONS = `The browser tests need Chrome or Chromium. None was found, and none could be installed.
Do one of these, then run npm test again:
  - install Chrome or Chromium (on Debian: sudo apt-get install chromium chromium-headless-shell)
  - run: npx playwright install --with-deps chromium
  - set CHROMIUM_PATH to the browser's executable`;

/**
 * A file that exists may not start: Ubuntu's `chromium-browser` only points to a snap.
 * @param {string} path
 * @returns {boolean}
 */
function starts(path) {
  if (!existsSync(path)) return false;
  // On Windows, --version opens a window.
  return process.platform === 'win32' || run(path, ['--version'], { stdio: 'ignore', timeout: 60_000 }) === 0;
}

/**
 * The path of an installed Chrome or Chromium that starts.
 * @returns {string | undefined}
 */
export function findChromium() {
  // Playwright is not yet installed when this module loads on a fresh clone.
  const { chromium } = createRequire(import.meta.url)('@playwright/test');
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return [
    ...COMMANDS.flatMap((command) => folders.map((folder) => join(folder, command))),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []).map((folder) =>
      join(folder, 'Google/Chrome/Application/chrome.exe'),
    ),
    chromium.executablePath(),
  ].find(starts);
}

/**
 * The headless shell that Debian puts beside a browser, or else the browser itself. The shell is the same engine
 * without a window to build for every test, and opens a page in half the time.
 * @param {string} browser
 * @returns {string}
 */
export function lightestOf(browser) {
  const shell = `${browser}-headless-shell`;
  return existsSync(shell) ? shell : browser;
}

/** @returns {string | undefined} */
function installAndFind() {
  const isRoot = process.getuid?.() === 0;
  if (isRoot && run('apt-get', ['--version'], { stdio: 'ignore' }) === 0) {
    console.error("No Chrome or Chromium found. Installing Debian's chromium…");
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-y', '-qq', 'chromium', 'chromium-headless-shell'], { env });
    const path = findChromium();
    if (path) return path;
  }
  console.error("No Chrome or Chromium found. Downloading Playwright's Chromium…");
  runInstalled('@playwright/test/cli.js', ['install', '--no-shell', 'chromium']);
  return findChromium();
}

/**
 * The path of a Chrome or Chromium that starts. Installs one where there is none, and else throws instructions.
 * @returns {string}
 */
export function provideChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !starts(chosen)) throw new Error(`CHROMIUM_PATH is ${chosen}, which does not start.`);
  const path = chosen || findChromium() || installAndFind();
  if (!path) throw new Error(INSTRUCTIONS);
  return path;
}
