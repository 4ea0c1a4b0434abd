import { readFileSync } from 'node:fs';
import { RaadgeverError } from '@raadgever/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBackup } from '@/services/storage/backup-format';
import { loadDefinitions } from '@/services/storage/documents';
import { parseBackup } from '@/services/storage/parse-backup';
import './documents';

const definitions = await loadDefinitions();
const options = { seed: 20260328, numRuns: 500 * Number(process.env.FUZZ ?? 1) };
const file = readFileSync(new URL('../../e2e/fixtures/backup.v1.json', import.meta.url));
const fixtures = import.meta.glob('../../e2e/fixtures/documents/*.json', { eager: true, import: 'default' });
const everything = {
  ...JSON.parse(file.toString()),
  documents: Object.fromEntries(
    Object.entries(fixtures).map(([path, json]) => [/([^/.]+)\.v\d/.exec(path)![1], json]),
  ),
};

/** What is accepted must also be written and read again. */
function expectValueOrCode(bytes: Uint8Array) {
  let backup;
  try {
    backup = parseBackup(bytes, definitions);
  } catch (error) {
    expect(error).toBeInstanceOf(RaadgeverError);
    return;
  }
  const text = makeBackup(backup, []);
  expect(makeBackup(parseBackup(Buffer.from(text), definitions), [])).toBe(text);
}

function pathsIn(value: unknown): string[][] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) => [
    [key],
    ...pathsIn(inner).map((path) => [key, ...path]),
  ]);
}

test('any bytes', { timeout: 0 }, () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectValueOrCode), options);
});

test('a backup with a piece cut out or put in', { timeout: 0 }, () => {
  fc.assert(
    fc.property(fc.nat(file.length), fc.nat(40), fc.string(), (at, cut, text) =>
      expectValueOrCode(Buffer.concat([file.subarray(0, at), Buffer.from(text), file.subarray(at + cut)])),
    ),
    options,
  );
});

test('a backup of every document with any value replaced or left out', { timeout: 0 }, () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...pathsIn(everything)),
      fc.option(fc.jsonValue(), { nil: undefined }),
      (path, value) => {
        const copy = structuredClone(everything);
        path.slice(0, -1).reduce((inner, key) => inner[key], copy)[path.at(-1)!] = value;
        expectValueOrCode(Buffer.from(JSON.stringify(copy)));
      },
    ),
    options,
  );
});
