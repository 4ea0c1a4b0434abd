import { describe, expect, test } from 'vitest';
import { loadList } from '../lists/index.js';
import { editList, makeRules, PRESETS } from '../model/index.js';
import { createSolver } from '../solver/create-solver.js';
import { nodeOf } from '../solver/remaining.js';
import { lookUpOpening } from './book.js';
import { WordIndex } from '../words/word-index.js';
import { isPlain } from './node.js';

const games = Object.keys(PRESETS).flatMap((preset) => [4, 5, 6, 7, 8].map((length) => [preset, length]));

describe('opening books', { timeout: 120_000 }, () => {
  test.each(games)(
    'are up to date for %s at %i tiles (npm run books remakes them)',
    async (preset, length) => {
      const words = await WordIndex.open(await loadList(makeRules(preset, { length })));
      const starts = PRESETS[preset].rules.firstTileGiven ? [...'abcdefghijklmnopqrstuvwxyz{'] : [undefined];
      const openings = PRESETS[preset].maxGuesses
        .flatMap((maxGuesses) => [false, true].map((hard) => makeRules(preset, { length, maxGuesses, hard })))
        .flatMap((rules) => starts.map((start) => ({ rules, start, turns: [], known: [] })));
      const missing = openings.filter((position) => !lookUpOpening(words, position).findings);
      expect(missing.filter((position) => !isPlain(nodeOf(words, position)))).toEqual([]);
    },
  );

  test('a proven opening equals the proof without a book', async () => {
    const game = { rules: makeRules('lingo'), start: 'a', turns: [] };
    const list = await loadList(game.rules);
    const fromBook = await (await createSolver(list)).suggest(game);
    const searched = await (
      await createSolver({ ...list, book: undefined })
    ).suggest(game, { strategy: 'exact' });
    expect(fromBook.quality).toBe('proven');
    expect(fromBook.suggestions[0].outlook).toEqual(searched.suggestions[0].outlook);
  });

  test.each([
    [makeRules('lingo'), 'k'],
    [makeRules('woordle'), undefined],
  ])('an edited list gets fresh figures and never a removed word', async (rules, start) => {
    const game = { rules, start, turns: [] };
    const list = await loadList(rules);
    const [first, second] = (await (await createSolver(list)).suggest(game)).suggestions;
    const solver = await createSolver(editList(list, { remove: [first.word] }));
    const seen = [];
    const advice = await solver.suggest(game, {
      rate: [second.word],
      onAdvice: ({ suggestions }) => seen.push(...suggestions),
    });
    expect(seen[0].word).toBe(second.word);
    expect([...seen, ...advice.suggestions].map(({ word }) => word)).not.toContain(first.word);
    expect(advice.rated[0].outlook.expectedGuesses).not.toBe(second.outlook.expectedGuesses);
  });

  test.each([
    '',
    'raadgever-book 1 x\nnormal 5 e proven eeeee:1:x',
    'raadgever-book 2 x\nnormal 5 e proven einde:1:1:1',
  ])('a book that cannot be read is passed over', async (book) => {
    const position = { rules: makeRules('lingo'), start: 'e', turns: [], known: [] };
    const words = await WordIndex.open({ ...(await loadList(position.rules)), book });
    expect(lookUpOpening(words, position)).toEqual({ words: [] });
  });
});
