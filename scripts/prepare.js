// Builds what the package ships. npm runs this after an install, before a pack, and for an install from git.
import { checkNodeVersion } from './lib/node-version.js';
import { turbo } from './lib/run.js';

// `npx raadgever` in the checkout runs it too, at every call, and must stay quick and quiet.
if (process.env.npm_command !== 'exec') {
  checkNodeVersion();
  // Standard output is npm's: `npm pack --json` prints there.
  process.exitCode = turbo(['build', '--filter=@raadgever/cli...', '--output-logs=errors-only'], [0, 2, 2]);
}
