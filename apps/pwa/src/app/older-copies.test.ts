import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { applyNews } from '@/services/storage/apply-news';
import { loadDefinitions } from '@/services/storage/documents';
import { countHoldings } from '@/services/storage/holdings';
import { LiveDocument } from '@/services/storage/live-document';
import './documents';

vi.stubGlobal('navigator', { language: 'nl', languages: ['nl'] });
const definitions = await loadDefinitions();
const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const fixture = (name: string, version = 1) => read(`../../e2e/fixtures/documents/${name}.v${version}.json`);
const rowsOf = (envelopes, revision = '') =>
  new Map(Object.entries(envelopes).map(([name, each]) => [name, { revision, text: JSON.stringify(each) }]));

/** The data of each document `here`, when an older copy's have gone from `before` to `after`. */
function takeIn({ here, before = {}, after = before, restored = false }) {
  const rows = rowsOf(here);
  const live = new Map(
    [...definitions.values()].map((each) => [each, new LiveDocument(each, (name) => rows.get(name))]),
  );
  const news = {
    before: rowsOf(before),
    after: rowsOf(after, restored ? 'renewed' : ''),
    written: Object.keys(after),
  };
  applyNews(news, definitions, (definition) => live.get(definition));
  return Object.fromEntries([...live].map(([{ name }, { state }]) => [name, state.value]));
}

const dataIn = (here) => takeIn({ here });
const holdingsOf = (data) => countHoldings(definitions, ({ name }) => data[name]);
const released = ['backup', 'backup-boards'].map(
  (name) => read(`../../../../test/released/fixtures/${name}.json`).documents,
);

test.each([0, 1])('release %i: all that it stores later comes over, and only once', (index) => {
  const [stored, other] = [released[index], released[1 - index]];
  expect(takeIn({ here: {}, after: stored })).toEqual(dataIn(stored));
  expect(takeIn({ here: stored, before: stored })).toEqual(dataIn(stored));
  expect(takeIn({ here: {}, before: stored })).toEqual(dataIn({}));

  // The older copy replaces everything by another backup.
  const both = holdingsOf(takeIn({ here: stored, before: stored, after: other, restored: true }));
  const [own, added] = [stored, other].map((each) => holdingsOf(dataIn(each)));
  for (const kind of ['finishedGames', 'openGames', 'ownWords'])
    expect(both[kind], kind).toBe((own[kind] ?? 0) + (added[kind] ?? 0));
});

const some = fc.subarray([...'abcdef'].map((letter) => `qqqq${letter}`));
const minus = (words: string[], others: string[]) => words.filter((word) => !others.includes(word));

test('finished games: the older copy adds, but neither removes nor brings back', () => {
  const [game] = fixture('history').data;
  const games = (ids: string[], skill = 0) => ({
    history: { version: 1, data: ids.map((id) => ({ ...game, id, review: { skill, luck: 0 } })) },
  });
  const property = fc.property(some, some, some, (here, before, after) => {
    // Its coach has been through the games in the meantime.
    const { history } = takeIn({ here: games(here), before: games(before), after: games(after, 99) });
    expect(new Set(history.map(({ id }) => id))).toEqual(new Set([...here, ...minus(after, before)]));
  });
  fc.assert(property, { seed: 1 });
});

test('words: the older copy’s edits are made here too, but not its reset', () => {
  const edits = (sides) => ({
    'list-edits': { version: 2, data: { 'woordle-nl-5': { add: [], remove: [], ...sides } } },
  });
  const follow = (here, before, after) =>
    takeIn({ here: edits(here), before: edits(before), after: edits(after) })['list-edits']['woordle-nl-5'];
  const [removed, own] = [{ remove: ['kater'] }, { own: ['kater', 'water'] }];
  expect(follow({ ...removed, add: ['qqqqa'] }, removed, { add: ['kater'] })).toEqual({
    add: ['qqqqa', 'kater'],
    remove: [],
  });
  expect(follow({}, removed, { remove: ['kater', 'water'] }).remove).toEqual(['water']);
  expect(follow(own, own, { own: ['blind'] }).own).toEqual(['blind']);
  expect(follow(own, own, {}).own).toEqual(own.own);
});

test('a new evening there leaves the results here', () => {
  const here = { 'show-evening': fixture('show-evening') };
  expect(takeIn({ here, before: here, after: { 'show-evening': { version: 1, data: [] } } })).toEqual(
    dataIn(here),
  );
});

test('a setting follows the older copy until it is changed here', () => {
  const usual = definitions.get('settings').initial();
  const settings = (changes) => ({ settings: { version: 2, data: { ...usual, ...changes } } });
  const before = settings({ theme: 'dark', aim: 'safe' });
  const after = settings({ theme: 'light', aim: 'fast', sound: false });
  expect(takeIn({ here: settings({ theme: 'dark' }), before, after }).settings).toEqual({
    ...usual,
    theme: 'light',
    sound: false,
  });
});

test.each([
  ['damaged', { version: 1, data: 7 }],
  ['of an unknown version', { version: 99, data: {} }],
])('a document that is %s there changes nothing here', (_, settings) => {
  const here = { settings: fixture('settings') };
  expect(takeIn({ here, before: here, after: { settings } })).toEqual(dataIn(here));
});

describe('shows', () => {
  const [first, second] = released.map(({ show }) => show.data.show);
  const shows = (show, ...stopped) => ({
    show: { version: 2, data: { ...fixture('show', 2).data, show, stopped } },
  });
  function follow(here, before, after) {
    const { show, stopped } = takeIn({ here, before, after }).show;
    return [show, ...stopped.map((kept) => kept.show)];
  }

  test('one that was discarded here stays away when the older copy starts another', () => {
    expect(follow({}, shows(first), shows(second, first))).toEqual([second]);
  });

  test('one that has ended there gives way to the next, unless it went further here', () => {
    const further = { ...first, used: [...first.used, second.board.secret] };
    expect(follow(shows(first), shows(first), shows(second))).toEqual([second]);
    expect(follow(shows(further), shows(first), shows(second))).toEqual([further, second]);
  });

  test('a stopped one that the older copy lets go stays', () => {
    expect(follow(shows(null, first), shows(null, first), shows(second))).toEqual([second, first]);
  });
});
