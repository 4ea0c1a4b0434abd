// npm test: installs, builds and runs every test. A failed suite does not keep the others from running.
import { provideChromium } from './lib/chromium.js';
import { checkNodeVersion } from './lib/node-version.js';
import { exitOnFailure, install, runInstalled, turbo } from './lib/run.js';
import { hasWebKit, NO_WEBKIT } from './lib/webkit.js';

checkNodeVersion();
install();
try {
  process.env.CHROMIUM_PATH = provideChromium();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(1);
}
console.log(`Browser tests use ${process.env.CHROMIUM_PATH}`);
exitOnFailure(turbo(['build', '--output-logs=errors-only']));

// One suite at a time: each already spreads its tests over the cores.
const workspaces = turbo(['test', '--only', '--concurrency=1', '--continue=always', '--log-order=stream']);
const projects = hasWebKit() ? [] : ['--project=!webkit'];
const repository = runInstalled('vitest/vitest.mjs', [
  'run',
  '--config',
  'test/vitest.config.ts',
  ...projects,
]);
if (workspaces !== 0) console.error('The tests of a workspace failed: see the summary of turbo above.');
if (!hasWebKit()) console.error(`\n${NO_WEBKIT}`);
process.exitCode = workspaces || repository || (process.env.CI && !hasWebKit() ? 1 : 0);
