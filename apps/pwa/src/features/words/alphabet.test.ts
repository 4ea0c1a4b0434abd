import { makeRules } from '@raadgever/engine';
import { expect, test } from 'vitest';
import { gameWithAlphabet } from './alphabet';

test('too many tiles are refused', () => {
  const choice = { preset: 'custom', rules: makeRules('woordkraker') } as const;
  expect(() => gameWithAlphabet(choice, 'àáâãäåæçèéêëìíîïðñòóôõö')).toThrow(
    expect.objectContaining({ code: 'too-large' }),
  );
});
