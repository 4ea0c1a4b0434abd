import { chromium } from '@playwright/test';
import { build, createServer, preview } from 'vite';
import { chromiumOptions } from '../../apps/pwa/e2e/support/browser.js';

const quiet = { configFile: false, logLevel: 'error', appType: 'mpa' };
const anyPort = { host: '127.0.0.1', port: 0 };

/** A plain file server. */
export const serveFiles = (root, outDir = '.') =>
  preview({ ...quiet, root, build: { outDir }, preview: anyPort });

export async function serveViteBuild(root, page) {
  await build({ ...quiet, root, build: { rolldownOptions: { input: `${root}/${page}` } } });
  return serveFiles(root, 'dist');
}

export async function serveViteDev(root, page) {
  return (
    await createServer({ ...quiet, root, server: anyPort, optimizeDeps: { entries: [page, '*.worker.js'] } })
  ).listen();
}

/** Opens a page until it has logged `count` lines, then stops the server. */
export async function visit(server, page, count = 1) {
  const browser = await chromium.launch(chromiumOptions());
  try {
    const tab = await browser.newPage();
    const [lines, requests] = [[], []];
    tab.on('request', (request) => requests.push(request.url()));
    await new Promise((resolve, reject) => {
      tab.on('pageerror', reject);
      tab.on('response', (response) => {
        if (response.status() >= 400 && !response.url().endsWith('favicon.ico')) {
          reject(new Error(`${response.url()} gave ${response.status()}`));
        }
      });
      tab.on(
        'console',
        (message) => message.type() === 'log' && lines.push(message.text()) === count && resolve(),
      );
      tab.goto(server.resolvedUrls.local[0] + page).catch(reject);
    });
    return { lines, requests };
  } finally {
    await browser.close();
    await server.close();
  }
}
