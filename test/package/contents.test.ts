import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { describe, expect, inject, it } from 'vitest';
import { attempt, ROOT, run, tool } from '../support/run.js';
import { serveFiles, visit } from './browser.js';

const [project, tarball, shipped] = [inject('project'), inject('tarball'), inject('shipped')];
const installed = (path) => readFileSync(join(project, 'node_modules/raadgever', path), 'utf8');

describe('the tarball', () => {
  it('passes publint', async () => {
    expect(await run(tool('publint'), ['run', '--strict', tarball], ROOT)).toContain('All good');
  });

  it('passes Are the Types Wrong', async () => {
    const args = [
      tarball,
      '--profile',
      'esm-only',
      '--include-entrypoints',
      'lists/nl-ij-5',
      '--format',
      'ascii',
    ];
    expect(await run(tool('attw'), args, ROOT)).toContain('raadgever/lists/nl-ij-5');
  });

  it('holds our licence, those of the word data and the bundled libraries, and no source or test', () => {
    const licences = ['LICENSE', 'wordlists/LICENSES.md', 'packages/engine/dist/LICENSES.md'];
    expect(shipped).toEqual(expect.arrayContaining(licences));
    expect(shipped.filter((path) => /\/src\/|\.test\.|\.wasm$/.test(path))).toEqual([]);
  });

  it('imports no workspace by name', () => {
    const code = shipped.filter((path) => /\.(js|ts)$/.test(path));
    expect(code.filter((path) => /["']@raadgever\//.test(installed(path)))).toEqual([]);
  });

  it('keeps its internals out of reach', async () => {
    const script = "await import('raadgever/packages/engine/dist/index.js')";
    const { stderr } = await attempt('node', ['--input-type=module', '--eval', script], project);
    expect(stderr).toContain('ERR_PACKAGE_PATH_NOT_EXPORTED');
  });
});

describe('a program that imports', () => {
  // "AGFzbQ" is the start of every WebAssembly binary in base 64.
  const WEBASSEMBLY = /AGFzbQ/;

  async function bundle(source) {
    const input = join(project, 'bundled.js');
    writeFileSync(input, source);
    const options = { write: false, modulePreload: false, rolldownOptions: { input } };
    const { output } = await build({ configFile: false, logLevel: 'error', root: project, build: options });
    return output.map((file) => file.code ?? file.source).join('\n');
  }

  it('only hint and judge bundles to a few kilobytes, without WebAssembly or words', async () => {
    const code = await bundle("import { hint, judge } from 'raadgever'; console.log(hint, judge);");
    expect(code).not.toMatch(WEBASSEMBLY);
    expect(code).not.toContain('WebAssembly');
    expect(code.length).toBeLessThan(7000);
  });

  it('createSolver gets the WebAssembly', async () => {
    expect(await bundle("import { createSolver } from 'raadgever'; console.log(createSolver);")).toMatch(
      WEBASSEMBLY,
    );
  });

  it('one list gets that list alone', async () => {
    const one = await bundle("import list from 'raadgever/lists/nl-ij-4'; console.log(list);");
    const all = await bundle("import { loadList } from 'raadgever/lists'; console.log(loadList);");
    expect(one.length).toBeGreaterThan(5000);
    expect(one.length).toBeLessThan(all.length / 30);
  });

  it('only hint, without a bundler, loads no WebAssembly and no list', async () => {
    const { lines, requests } = await visit(await serveFiles(project), 'plain-hint.html');
    expect(lines).toEqual(['.p.ed']);
    const loaded = requests.flatMap((url) => url.split('/node_modules/raadgever/')[1] ?? []);
    expect(loaded).toContain('packages/engine/dist/index.js');
    expect(loaded.filter((path) => path.includes('/lists') || WEBASSEMBLY.test(installed(path)))).toEqual([]);
  });
});
