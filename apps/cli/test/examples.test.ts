import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { succeed, transcribe, writeScratch } from './run.js';

const manual = readFileSync(new URL('../../../docs/command-line.md', import.meta.url), 'utf8');
const COMMANDS = [
  'hint',
  'judge',
  'solve',
  'clue',
  'find',
  'meaning',
  'tree',
  'review',
  'play',
  'words',
  'puzzle',
  'openers',
  'sheet',
];

/** Runs a line as a reader would type it, and returns all that the terminal would show. */
async function type(line: string) {
  let shown = { status: 0, all: '' };
  for (const part of line.split(' | ')) {
    const [program, ...args] = part.match(/'[^']*'|\S+/g)!.map((word) => word.replaceAll("'", ''));
    const lines = shown.all.split(/(?<=\n)/);
    if (program === 'echo') writeScratch(args[2], args[0]);
    else if (program === 'printf') shown.all = args[0].replaceAll('\\n', '\n');
    else if (program === 'head') shown.all = lines.slice(0, Number(args[1])).join('');
    else if (program === 'tail') shown.all = lines.slice(-args[1]).join('');
    else if (program !== 'raadgever') throw new Error(`An example cannot use ${program}.`);
    else shown = await transcribe(['', ...args], shown.all || undefined);
  }
  return shown;
}

test('the examples in the manual print what it shows', async () => {
  const sessions = [...manual.matchAll(/```console\n([^]*?)```/g)].map((match) => match[1]).join('');
  const examples = sessions.split(/^\$ /m).slice(1);
  expect(examples.length).toBeGreaterThan(COMMANDS.length);
  for (const example of examples) {
    const [line, ...shown] = example.split('\n');
    expect.soft((await type(line!)).all, line).toBe(shown.join('\n'));
  }
});

test.each(COMMANDS)(
  'the help of %s has examples that work, and options that the manual covers',
  async (command) => {
    const { stdout, lines } = await succeed(`${command} --help`);
    const examples = lines.filter((line) => line.startsWith(`  raadgever ${command}`));
    expect(examples).not.toEqual([]);
    const hurry = stdout.includes('--effort') ? ' --effort 0.01' : '';
    for (const example of examples) expect((await type(example + hurry)).status, example).toBe(0);
    for (const option of stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? []) expect(manual).toContain(`\`${option}`);
  },
);

test('without arguments the command gives its overview', async () => {
  const { stdout } = await succeed('');
  for (const command of COMMANDS) expect(stdout).toContain(`  ${command} `);
  expect((await succeed('--version')).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
