import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { run, tool } from '../support/run.js';
import { FILES } from './commands.js';

export const FIXTURES = join(import.meta.dirname, 'fixtures');
export const readFixture = (name) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));

/** Gives a folder, from which `raadgever` can be imported, the programs and the files of a user. */
export function furnish(folder) {
  cpSync(join(import.meta.dirname, 'programs'), folder, { recursive: true });
  cpSync(FIXTURES, folder, { recursive: true });
  for (const [name, words] of Object.entries(FILES)) writeFileSync(join(folder, name), words);
}

export const runProgram = async (folder, name) => JSON.parse(await run(tool('tsx'), [name], folder));

/** Starts a command of the table. What follows `<` is its input, with commas for line ends. */
export function startCommand(installed, folder, line) {
  const [words, input = ''] = line.split(' < ');
  const child = spawn('node', [join(installed, 'apps/cli/bin/raadgever.js'), ...words.split(' ')], {
    cwd: folder,
  });
  // A command that reads nothing may be gone before its input is written.
  child.stdin.on('error', () => {}).end(input.replaceAll(',', '\n'));
  return child;
}

export async function runCommand(installed, folder, line) {
  const child = startCommand(installed, folder, line);
  const [output, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const code = /\[([a-z-]+)\]$/.exec(errors.trim())?.[1] ?? null;
  return { status, code, output: line.includes('--json') && status === 0 ? JSON.parse(output) : output };
}
