import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadDefinitions } from '@/services/storage/documents';
import { dataOf } from '@/services/storage/envelope';
import { countHoldings } from '@/services/storage/holdings';
import { mergeDocuments } from '@/services/storage/merge';
import type { Envelope } from '@/services/storage/types';
import './documents';

const definitions = await loadDefinitions();
type Device = Map<string, Envelope>;

function deviceAt(versionOf: (newest: number) => number): Device {
  return new Map(
    [...definitions].map(([name, { version }]) => {
      const file = new URL(
        `../../e2e/fixtures/documents/${name}.v${versionOf(version)}.json`,
        import.meta.url,
      );
      return [name, JSON.parse(readFileSync(file, 'utf8'))];
    }),
  );
}

function merge(here: Device, backup: Device): Device {
  const texts = new Map([...here].map(([name, envelope]) => [name, JSON.stringify(envelope)]));
  return new Map(
    [...mergeDocuments(texts, backup, definitions)].map(([name, text]) => [name, JSON.parse(text)]),
  );
}

const holdingsOf = (device: Device) =>
  countHoldings(definitions, (each) => dataOf(each, device.get(each.name)));
const [oldest, newest] = [deviceAt(() => 1), deviceAt((version) => version)];

test.each([
  ['a new device', new Map(), oldest],
  ['an older backup', newest, oldest],
  ['a newer backup', oldest, newest],
])('merging with %s loses nothing of either, and a second time changes nothing', (_, here, backup) => {
  const once = merge(here, backup);
  expect(merge(once, backup)).toEqual(once);
  for (const [kind, count] of [...Object.entries(holdingsOf(here)), ...Object.entries(holdingsOf(backup))])
    expect(holdingsOf(once)[kind], kind).toBeGreaterThanOrEqual(count);
});

test('a document that holds something says how it merges', () => {
  expect([...definitions.values()].filter((each) => each.holds && !each.merge)).toEqual([]);
});

test('list edits add up, and a word that was added here stays', () => {
  const edits = (data: object): Device => new Map([['list-edits', { version: 2, data }]]);
  const here = edits({ 'woordle-nl-5': { add: ['qqqqa'], remove: ['kater'] } });
  const backup = edits({
    'woordle-nl-5': { add: ['qqqqb'], remove: ['qqqqa', 'water'], past: ['later'], keepsPast: true },
    'wordle-en-5': { add: [], remove: ['crane'] },
  });
  expect(merge(here, backup)).toEqual(
    edits({
      'woordle-nl-5': {
        add: ['qqqqa', 'qqqqb'],
        remove: ['kater', 'water'],
        past: ['later'],
        keepsPast: true,
      },
      'wordle-en-5': { add: [], remove: ['crane'] },
    }),
  );
});

test('what a newer build wrote on this device is left alone', () => {
  const here = new Map([['list-edits', { version: 99, data: 'later' }]]);
  expect(merge(here, newest).get('list-edits')).toEqual(here.get('list-edits'));
});
