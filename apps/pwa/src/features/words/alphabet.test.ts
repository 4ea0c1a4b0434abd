import { makeRules } from '@raadgever/engine';
import { expect, test } from 'vitest';
import { gameWithAlphabet, suggestAlphabet } from './alphabet';

test.each([
  ['woordkraker', 'öå', 'åö'],
  ['wordle-de', 'ß', 'ßäöü'],
  ['wordle-de', 'яаé', 'ая'],
  ['wordle', 'άςβ', 'αβσ'],
  ['wordle', '日א', ''],
] as const)('in %s, the letters %s suggest the alphabet "%s"', (preset, foreign, alphabet) => {
  expect(suggestAlphabet(makeRules(preset), [...foreign])).toBe(alphabet);
});

test('too many tiles are refused', () => {
  const choice = { preset: 'custom', rules: makeRules('woordkraker') } as const;
  expect(() => gameWithAlphabet(choice, 'àáâãäåæçèéêëìíîïðñòóôõö')).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});
