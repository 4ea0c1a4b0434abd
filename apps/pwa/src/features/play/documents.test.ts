import { makeList, makeRules } from '@raadgever/engine';
import { startRound } from '@raadgever/engine/play';
import { expect, test } from 'vitest';
import { furthest, type SavedGame } from './documents';

const rules = makeRules('woordle');
const round = startRound(rules, makeList(['kater'], rules));
const game = (id: string, ...guesses: string[]): SavedGame => ({
  ...{ id, slot: 'slot', kind: 'practice', preset: 'woordle', helped: false },
  round: { ...round, guesses },
});

test.each([
  ['the same game where it got further', game('a', 'water'), game('a', 'water', 'later')],
  ['the same game where it ended', game('a', 'water', 'later'), game('a', 'kater')],
  ['of two games the one under way', game('a', 'kater'), game('b', 'water')],
])('a merged backup keeps %s, on either device', (_, behind, ahead) => {
  expect([furthest(behind, ahead), furthest(ahead, behind)]).toEqual([ahead, ahead]);
});
