// Version 1.0.0 made the fixtures. What it answered still holds, though an object may have gained fields.
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, inject, it } from 'vitest';
import { EXACT, PROOFS, SUCCEEDING } from '../released/commands.js';
import { furnish, readFixture, runCommand, runProgram } from '../released/use.js';
import { ROOT, run, tool } from '../support/run.js';

const installed = join(inject('project'), 'node_modules/raadgever');
const folder = join(inject('project'), 'released');
furnish(folder);

/** A sum in another order may differ in its last digit. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value), (_, part) => (typeof part === 'number' ? Number(part.toFixed(9)) : part));
const expectKept = (now, then) => expect(rounded(now)).toMatchObject(rounded(then));

describe.concurrent('a program for version 1.0.0', () => {
  const { exports, lists } = readFixture('names.json');

  it('gets the same answers', async () => {
    expectKept(await runProgram(folder, 'api.ts'), readFixture('api.json'));
  });

  it('finds every name, and compiles', async () => {
    const imports = Object.entries(exports).map(
      ([entry, names]) => `export type { ${names} } from '${entry}';`,
    );
    writeFileSync(join(folder, 'names.ts'), imports.join('\n'));
    const options = ['--noEmit', '--strict', '--skipLibCheck', '--module', 'nodenext', '--target', 'es2023'];
    const types = ['--types', 'node', '--typeRoots', join(ROOT, 'node_modules/@types')];
    expect(await run(tool('tsc'), [...options, ...types, 'names.ts', 'api.ts', 'open.ts'], folder)).toBe('');
    expect(
      lists.filter((name) => !existsSync(join(installed, `packages/engine/dist/lists/${name}.js`))),
    ).toEqual([]);
  });

  it('opens its rounds, links, shows and books, and has the same daily words', async () => {
    expectKept(await runProgram(folder, 'open.ts'), readFixture('open.json'));
  });
});

describe.concurrent('a script for version 1.0.0', () => {
  const outcomes = readFixture('commands.json');

  it.each(EXACT)('gets the same from %s', async (line) => {
    expectKept(await runCommand(installed, folder, line), outcomes[line]);
  });

  it.each(SUCCEEDING)('can run %s', async (line) => {
    expect(await runCommand(installed, folder, line)).toMatchObject({
      status: 0,
      output: expect.stringMatching(/\S/),
    });
  });

  it.each(Object.entries(PROOFS))('resumes the checkpoint %s', async (name, line) => {
    const { status, output } = await runCommand(installed, folder, `${line} --checkpoint ${name}`);
    const answers = (games) => games.match(/\w+$/gm);
    const guesses = (games) => games.match(/\w+/g).length;
    expect([status, answers(output)]).toEqual([0, answers(outcomes[line].output)]);
    // Equally good words may change places, and a search may get better.
    expect(guesses(output)).toBeLessThanOrEqual(guesses(outcomes[line].output));
  });
});
