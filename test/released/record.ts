// npx tsx test/released/record.ts FOLDER: remakes the fixtures from a built checkout of version 1.0.0.
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { makeFolder } from '../support/run.js';
import { EXACT, PROOFS, SUCCEEDING } from './commands.js';
import { FIXTURES, furnish, runCommand, runProgram, startCommand } from './use.js';

const released = resolve(process.argv[2]);
const read = (path) => readFileSync(join(released, path), 'utf8');
const folder = makeFolder();
mkdirSync(join(folder, 'node_modules'));
symlinkSync(released, join(folder, 'node_modules/raadgever'));
writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
furnish(folder);

function keep(name, value) {
  const text = typeof value === 'string' ? value : `${JSON.stringify(value)}\n`;
  for (const place of [FIXTURES, folder]) writeFileSync(join(place, name), text);
}

const names = {};
for (const entry of ['', '/lists', '/play', '/show', '/worker']) {
  const report = read(`packages/engine/api/raadgever${entry.replace('/', '-')}.api.md`);
  const exported = [...report.matchAll(/^export (\w+) (\w+)/gm)];
  names[`raadgever${entry}`] = exported.map(([, , name]) => name);
  const program = readFileSync(join(folder, 'api.ts'), 'utf8');
  const unused = exported.find(
    ([, kind, name]) => !/interface|type/.test(kind) && !program.includes(`.${name}`),
  );
  if (unused) throw new Error(`api.ts does not use ${unused[2]}.`);
}
const lists = readdirSync(join(released, 'packages/engine/dist/lists')).filter((file) =>
  file.endsWith('.js'),
);
keep('names.json', { exports: names, lists: lists.map((file) => file.slice(0, -3)) });

const stored = await runProgram(folder, 'store.ts');
keep('stored.json', stored);
keep('api.json', await runProgram(folder, 'api.ts'));
keep('open.json', await runProgram(folder, 'open.ts'));

for (const command of new Set(EXACT.map((line) => line.split(' ')[0]))) {
  const { output } = await runCommand(released, folder, `${command} --help`);
  const used = [...EXACT, ...SUCCEEDING]
    .filter((line) => line.startsWith(command))
    .flatMap((line) => line.split(' '));
  const unused = output.match(/(?<=^ {2})--[a-z-]+/gm)?.find((flag) => !used.includes(flag));
  if (unused) throw new Error(`No case uses ${command} ${unused}.`);
}

const words = stored.list.entries
  .filter(({ word, common }) => common && !word.includes('j'))
  .map(({ word }) => word);
keep(
  'many.txt',
  `${['baan', ...words.filter((word, index) => index % 4 === 0 && word !== 'baan')].join('\n')}\n`,
);
keep('few.txt', `${words.filter((_, index) => index % 40 === 0).join('\n')}\n`);
const outcomes = {};
for (const line of EXACT) outcomes[line] = await runCommand(released, folder, line);
for (const [name, line] of Object.entries(PROOFS)) {
  // Killed at its first save, so that there is work left to resume.
  rmSync(join(folder, name), { force: true });
  const child = startCommand(released, folder, `${line} --checkpoint ${name}`);
  const closed = once(child, 'close');
  while (!existsSync(join(folder, name))) await setTimeout(1);
  child.kill('SIGKILL');
  await closed;
  cpSync(join(folder, name), join(FIXTURES, name));
  outcomes[line] = await runCommand(released, folder, `${line} --checkpoint ${name}`);
}
keep('commands.json', outcomes);

const documents = readdirSync(join(released, 'apps/pwa/e2e/fixtures/documents')).map((file) => [
  file.split('.')[0],
  JSON.parse(read(`apps/pwa/e2e/fixtures/documents/${file}`)),
]);
keep('backup.json', {
  ...JSON.parse(read('apps/pwa/e2e/fixtures/backup.v1.json')),
  documents: Object.fromEntries(documents),
});
rmSync(folder, { recursive: true });
