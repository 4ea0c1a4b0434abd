// npm start [-- --port N --host]: installs, builds and serves the app.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { checkNodeVersion } from './lib/node-version.js';
import { exitOnFailure, install, ROOT, turbo } from './lib/run.js';

checkNodeVersion();
const { values } = parseArgs({ options: { port: { type: 'string' }, host: { type: 'boolean' } } });

install();
exitOnFailure(turbo(['build', '--output-logs=errors-only']));

const { preview } = await import('vite');
const server = await preview({
  root: join(ROOT, 'apps/pwa'),
  preview: { port: values.port === undefined ? undefined : Number(values.port), host: values.host },
});
const { local = [], network = [] } = server.resolvedUrls ?? {};
console.log(`Raadgever runs at ${[...local, ...network].join(' and ')} (Ctrl-C stops it)`);
