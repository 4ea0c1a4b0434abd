import { expect, test } from 'vitest';
import { withTimeLeft } from './time-left.js';

test('the time left follows the recent pace of a stage', () => {
  let [time, left] = [0, undefined];
  const report = withTimeLeft(
    ({ secondsLeft }) => (left = secondsLeft),
    () => time,
  );
  const at = (seconds, done, stage = 'first') => {
    time = seconds * 1000;
    report({ stage, done, total: 100 });
    return left;
  };
  expect([at(0, 0), at(1, 1), at(10, 10)]).toEqual([undefined, undefined, 90]);
  at(15, 30);
  expect(at(21, 54)).toBe(11.5);
  expect(at(22, 60, 'second')).toBeUndefined();
});
