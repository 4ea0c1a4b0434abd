import { expect, test } from 'vitest';
import { withClock, withRules } from './house-rules';

test.each([
  { attemptSeconds: 12, puzzleSeconds: 45, finalSeconds: 200 },
  { attemptSeconds: 12, finalSeconds: null },
])('the clocks %j come back as they were', (rules) => {
  const off = withClock(withClock({ rules, restingClocks: {} }, null), null);
  expect(off.rules).toEqual({ attemptSeconds: null, puzzleSeconds: null, finalSeconds: null });
  expect(withClock(off, 12)).toEqual({ rules, restingClocks: {} });
});

test('a clock that is set while the others are off keeps its value', () => {
  const off = withClock({ rules: { puzzleSeconds: 45 }, restingClocks: {} }, null);
  expect(withClock(withRules(off, { finalSeconds: 60 }), 8).rules).toEqual({
    puzzleSeconds: 45,
    finalSeconds: 60,
  });
});
