import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subset } from 'semver';
import { expect, it } from 'vitest';
import { isWithin } from '../../scripts/lib/node-version.js';
import { attempt, ROOT, run, tool } from '../support/run.js';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');
const range = JSON.parse(read('package.json')).engines.node;

it('every package that is installed runs on each Node that the project names', () => {
  const narrower = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(range, engines.node),
  );
  expect(narrower.map(([path, { engines }]) => `${path}: ${engines.node}`)).toEqual([]);
});

it('tells the versions in that range from the others', () => {
  const versions = '18.20.8 20.9.0 20.18.3 20.19.0 21.7.3 22.12.0 22.13.0 23.11.1 24.0.0 100.1.0'.split(' ');
  expect(versions.filter((version) => isWithin(version, range))).toEqual([
    '20.19.0',
    '22.13.0',
    '24.0.0',
    '100.1.0',
  ]);
});

it.each(['start', 'test', 'prepare'])(
  'scripts/%s.js refuses another Node before it does anything',
  async (name) => {
    const old = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'20.18.0'})";
    expect(
      await attempt(process.execPath, ['--import', old, `scripts/${name}.js`], ROOT, { PATH: '' }),
    ).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining(`needs Node ${range}, and this is 20.18.0`),
    });
  },
);

it("the app's cached build depends on the version and the licences that it shows", async () => {
  async function plan(version) {
    const env = { RAADGEVER_VERSION: version, TURBO_TELEMETRY_DISABLED: '1' };
    const { tasks } = JSON.parse(await run(tool('turbo'), ['run', 'build', '--dry=json'], ROOT, env));
    return tasks.find(({ taskId }) => taskId === '@raadgever/pwa#build');
  }
  const [first, second] = [await plan('1'), await plan('2')];
  expect(first.hash).not.toBe(second.hash);
  expect(Object.keys(first.inputs)).toContain('../../package.json');
  expect(first.dependencies).toContain('@raadgever/engine#build');
});

it("the app's licence page has every library of the app and the engine", () => {
  const page = read('apps/pwa/dist/licences/libraries.txt');
  const missing = ['apps/pwa', 'packages/engine']
    .flatMap((folder) => Object.keys(JSON.parse(read(`${folder}/package.json`)).dependencies))
    // The typeface has a page of its own.
    .filter((name) => !/^@(raadgever|fontsource-variable)\//.test(name))
    .filter((name) => !new RegExp(`^## ${name}( |$)`, 'm').test(page));
  expect(missing).toEqual([]);
});
