import { expect, test } from 'vitest';
import { skillOf } from './scores.js';

const outlook = ([cost, winChance]) => ({
  cost,
  winChance,
  worstCase: 6,
  quality: 'proven',
});

test.each([
  ['as good', [3, 1], [3, 1], 99],
  ['a hair slower', [3.0001, 1], [3, 1], 98],
  ['faster but less safe', [2.9, 0.9999], [3, 1], 98],
  ['slower but safer', [3.5, 1], [3, 0.9], 99],
  ['a tenth of a guess slower', [3.1, 1], [3, 1], 89],
  ['as fast, but losing one game in ten', [3, 0.9], [3, 1], 80],
  ['more than a whole guess slower', [4.2, 1], [3, 1], 0],
  ['without a chance', [2, 0], [1.9, 0.1], 0],
])('a word that is %s', (_, played, best, skill) => {
  expect(skillOf(outlook(played), outlook(best), 'safe')).toBe(skill);
});
