import { type Show, viewShow } from '@raadgever/engine/show';
import type { ShowResult } from './documents';

/** An evening is over when no show has ended for this long. */
const LONGEST_BREAK_MS = 8 * 60 * 60 * 1000;

export interface Standing {
  readonly name: string;
  readonly wins: number;
  readonly money: number;
}

/** Case, accents and spaces make no other name. */
export function isSameName(first: string, second: string): boolean {
  const squeeze = (name: string): string => name.replace(/\s/g, '');
  return squeeze(first).localeCompare(squeeze(second), 'nl', { sensitivity: 'base' }) === 0;
}

function thisEvening(results: readonly ShowResult[], now: number): readonly ShowResult[] {
  const lastBefore = results.findLastIndex(
    ({ ended }, index) => (results[index + 1]?.ended ?? now) - ended >= LONGEST_BREAK_MS,
  );
  return results.slice(lastBefore + 1);
}

/** The evening with a show that has just ended. */
export function withResult(results: readonly ShowResult[], show: Show, now: number): readonly ShowResult[] {
  const id = show.random.join();
  if (results.some((result) => result.id === id)) return results;
  const [first, second] = viewShow(show).teams.map(({ name, money }) => ({ name, money }));
  const [winner, loser] = show.turn === 0 ? [first!, second!] : [second!, first!];
  return [...thisEvening(results, now), { id, ended: now, winner, loser }];
}

/** Every team of the evening, the best first. */
export function standingsOf(results: readonly ShowResult[], now: number): Standing[] {
  const standings: { name: string; wins: number; money: number }[] = [];
  for (const { winner, loser } of thisEvening(results, now)) {
    for (const score of [winner, loser]) {
      let standing = standings.find(({ name }) => isSameName(name, score.name));
      if (!standing) standings.push((standing = { name: score.name, wins: 0, money: 0 }));
      standing.money += score.money;
      if (score === winner) standing.wins++;
    }
  }
  return standings.sort((a, b) => b.wins - a.wins || b.money - a.money);
}
