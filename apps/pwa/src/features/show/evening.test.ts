import { expect, test } from 'vitest';
import { findShow } from '../../../e2e/support/seeded-shows';
import { isSameName, standingsOf, withResult } from './evening';

const HOUR = 3_600_000;
const ended = (words: number, ...names: string[]) =>
  findShow(
    ({ stage }) => stage === 'end',
    { words, lingoPrize: 0, finalPrize: 0, redBalls: 0 },
    names.map((name) => ({ name })),
  );

test('the tally adds up shows by team, each once, until the evening is over', () => {
  const [first, second, third] = [ended(1, 'Oma', 'Opa'), ended(2, 'Kids', 'oma'), ended(3, 'OMA', 'Opa')];
  let results = withResult([], first, 0);
  for (const show of [first, second, third]) results = withResult(results, show, 7 * HOUR);
  expect(standingsOf(results, 14 * HOUR)).toEqual([
    { name: 'Oma', wins: 2, money: 100 },
    { name: 'Kids', wins: 1, money: 50 },
    { name: 'Opa', wins: 0, money: 0 },
  ]);
  expect(standingsOf(results, 15 * HOUR)).toEqual([]);
  expect(withResult(results, ended(4, 'Oma', 'Opa'), 15 * HOUR)).toHaveLength(1);
});

test('names differ by more than case, accents or spaces', () => {
  expect([
    isSameName('De Tegels', 'detégels'),
    isSameName('Team 1', 'Team 2'),
    isSameName('🐱', '🐶'),
  ]).toEqual([true, false, false]);
});
