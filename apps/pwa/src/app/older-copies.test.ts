import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { applyNews } from '@/services/storage/apply-news';
import { OWN_DATABASE } from '@/services/storage/database';
import { loadDefinitions } from '@/services/storage/documents';
import { countHoldings } from '@/services/storage/holdings';
import { LiveDocument } from '@/services/storage/live-document';
import './documents';

vi.stubGlobal('navigator', { language: 'nl', languages: ['nl'] });
const definitions = await loadDefinitions();
const read = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), 'utf8'));
const fixture = (name: string, version = 1) => read(`../../e2e/fixtures/documents/${name}.v${version}.json`);
const rowsOf = (envelopes) =>
  new Map(
    Object.entries(envelopes).map(([name, each]) => [name, { revision: '', text: JSON.stringify(each) }]),
  );

/** The data of each document `here`, when an older copy's have gone from `before` to `after`. */
function takeIn({ here, before = {}, after = before }) {
  const rows = rowsOf(here);
  const live = new Map(
    [...definitions.values()].map((each) => [each, new LiveDocument(each, (name) => rows.get(name))]),
  );
  const news = { database: '', before: rowsOf(before), after: rowsOf(after), changed: Object.keys(after) };
  applyNews(news, definitions, (definition) => live.get(definition));
  return Object.fromEntries([...live].map(([{ name }, { state }]) => [name, state.value]));
}

const dataIn = (here) => takeIn({ here });
const holdingsOf = (data) => countHoldings(definitions, ({ name }) => data[name]);
const released = ['backup', 'backup-boards'].map(
  (name) => read(`../../../../test/released/fixtures/${name}.json`).documents,
);

test('no document changes its version within a database', () => {
  // Once this database is released, a higher version needs a new one in `DATABASES`.
  const raised = [...definitions]
    .filter(([, { version }]) => version > 1)
    .map(([name, { version }]) => [name, version]);
  expect({ [OWN_DATABASE]: Object.fromEntries(raised) }).toEqual({
    'raadgever-2': {
      'game-choice': 3,
      history: 3,
      'list-edits': 2,
      'play-games': 3,
      'play-watch': 3,
      'puzzle-letters': 2,
      'quick-search': 2,
      settings: 2,
      show: 3,
      'show-choices': 2,
      'solver-boards': 3,
      'solver-preferences': 2,
    },
  });
});

test.each([0, 1])('release %i: all that it stores later comes over, and only once', (index) => {
  const [stored, other] = [released[index], released[1 - index]];
  expect(takeIn({ here: {}, after: stored })).toEqual(dataIn(stored));
  expect(takeIn({ here: stored, before: stored })).toEqual(dataIn(stored));
  expect(takeIn({ here: {}, before: stored })).toEqual(dataIn({}));

  // The older copy replaces everything by another backup.
  const both = holdingsOf(takeIn({ here: stored, before: stored, after: other }));
  const [own, added] = [stored, other].map((each) => holdingsOf(dataIn(each)));
  for (const kind of ['finishedGames', 'openGames', 'ownWords'])
    expect(both[kind], kind).toBe((own[kind] ?? 0) + (added[kind] ?? 0));
});

test('games and words: the older copy adds, but neither removes nor brings back', () => {
  const [game] = fixture('history').data;
  const documents = (words: string[], skill = 0) => ({
    history: { version: 1, data: words.map((id) => ({ ...game, id, review: { skill, luck: 0 } })) },
    'list-edits': { version: 1, data: { 'woordle-nl-5': { add: words, remove: [] } } },
  });
  const some = fc.subarray([...'abcdef'].map((letter) => `qqqq${letter}`));
  const property = fc.property(some, some, some, (here, before, after) => {
    // Its coach has been through the games in the meantime.
    const data = takeIn({ here: documents(here), before: documents(before), after: documents(after, 99) });
    const expected = [...new Set([...here, ...after.filter((word) => !before.includes(word))])].sort();
    expect(data.history.map(({ id }) => id).sort()).toEqual(expected);
    expect([...data['list-edits']['woordle-nl-5'].add].sort()).toEqual(expected);
  });
  fc.assert(property, { seed: 1 });
});

test('settings follow the older copy until they are changed here, and then only gain its changes', () => {
  const usual = definitions.get('settings').initial();
  const settings = (changes) => ({ settings: { version: 2, data: { ...usual, ...changes } } });
  const before = settings({ theme: 'dark', symbols: true });
  const after = settings({ theme: 'light', symbols: true, sound: false });
  expect(takeIn({ here: before, before, after }).settings).toEqual(after.settings.data);
  expect(takeIn({ here: settings({ theme: 'dark' }), before, after }).settings).toEqual({
    ...usual,
    theme: 'dark',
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

test('a stopped show that was discarded here stays away when the older copy starts another', () => {
  const [first, second] = released.map(({ show }) => show.data.show);
  const shows = (show, ...stopped) => ({
    show: { version: 2, data: { ...fixture('show', 2).data, show, stopped } },
  });
  const { show } = takeIn({ here: {}, before: shows(null, first), after: shows(second, first) });
  expect([show.show, show.stopped]).toEqual([second, []]);
});
