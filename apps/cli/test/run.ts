import { closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { afterAll, expect } from 'vitest';
import { runCommand } from '../dist/run.js';

export const LAUNCHER = fileURLToPath(new URL('../bin/raadgever.js', import.meta.url));
export const FIXTURES = fileURLToPath(new URL('fixtures', import.meta.url));
/** Four look-alike answers, and one word, `klauw`, that tells them all apart. */
export const SMALL = '--guesses guesses.txt --answers answers.txt';

export const scratch = mkdtempSync(join(tmpdir(), 'raadgever-'));
afterAll(() => {
  process.chdir(FIXTURES);
  rmSync(scratch, { recursive: true });
});

export function writeScratch(name: string, content: string | Uint8Array | string[]) {
  writeFileSync(join(scratch, name), Array.isArray(content) ? content.join('\n') : content);
  return join(scratch, name);
}

export const readFixture = (name: string) => JSON.parse(readFileSync(join(FIXTURES, name), 'utf8'));

const PRETEND_TERMINAL = '--import=data:text/javascript,process.stdout.isTTY=process.stderr.isTTY=true';

/** The first argument is split at spaces; paths follow as arguments of their own. */
type Line = string | [string, ...string[]];
interface Options {
  cwd?: string;
  /** These three take a process of its own, as does `play`, which reads its input. */
  input?: string;
  terminal?: boolean;
  env?: Record<string, string>;
}

function argumentsOf(line: Line) {
  const [words, ...paths] = [line].flat();
  return [...words!.split(' ').filter(Boolean), ...paths];
}

function launch(line: Line, { cwd = FIXTURES, input, terminal, env }: Options, streams = {}) {
  const args = [...(terminal ? [PRETEND_TERMINAL] : []), LAUNCHER, ...argumentsOf(line)];
  // Colour is forced, to show that it never reaches a pipe.
  const environment = { extendEnv: false, env: { FORCE_COLOR: '1', ...env } };
  return execa(process.execPath, args, {
    cwd,
    input,
    ...environment,
    ...streams,
    reject: false,
    buffer: false,
  });
}

/** Starts the command as a process, for a test that acts while it runs. */
export function start(line: Line, options: Options = {}) {
  const child = launch(line, options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
  const ended = child.then(({ exitCode }) => exitCode);
  const told = (text: string) => expect.poll(() => output.stderr, { timeout: 60_000 }).toContain(text);
  return { child, output, ended, told };
}

let queue: Promise<unknown> = Promise.resolve();

/** One at a time, as they share this process's folder. */
function startHere(line: Line, cwd = FIXTURES, errorsTo = 'stderr') {
  const output = { stdout: '', stderr: '' };
  const ended = queue.then(() => {
    process.chdir(cwd);
    return runCommand(argumentsOf(line), {
      output: (text) => (output.stdout += text),
      errors: (text) => (output[errorsTo] += text),
    });
  });
  queue = ended;
  return { output, ended };
}

function needsProcess(line: Line, { input, terminal, env }: Options) {
  return input !== undefined || terminal || env || argumentsOf(line)[0] === 'play';
}

export async function run(line: Line, options: Options = {}) {
  const { output, ended } = needsProcess(line, options)
    ? start(line, { ...options, input: options.input ?? '' })
    : startHere(line, options.cwd);
  return { status: await ended, ...output, lines: output.stdout.split('\n').slice(0, -1) };
}

/** Runs a command in the scratch folder, and gives its output and errors in the order in which it wrote them. */
export async function transcribe(line: Line, input?: string) {
  if (!needsProcess(line, { input })) {
    const { output, ended } = startHere(line, scratch, 'stdout');
    return { status: await ended, all: output.stdout };
  }
  // Two pipes are read in any order, so both streams go to one file.
  const path = join(scratch, 'transcript');
  const file = openSync(path, 'w');
  const { exitCode } = await launch(
    line,
    { cwd: scratch, input: input ?? '' },
    { stdout: file, stderr: file },
  );
  closeSync(file);
  return { status: exitCode, all: readFileSync(path, 'utf8') };
}

/** Runs a command that must succeed. */
export async function succeed(line: Line, options: Options = {}) {
  const outcome = await run(line, options);
  expect(outcome.status, outcome.stderr).toBe(0);
  return outcome;
}

export const json = async (line: Line) => JSON.parse((await succeed(line)).stdout);
