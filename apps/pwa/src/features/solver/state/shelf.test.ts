import { makeRules } from '@raadgever/engine';
import { expect, it } from 'vitest';
import { emptyEntry, type Entry } from './entry';
import { findCurrent, findEarlier, followShelf, mergeShelves, putFirst } from './shelf';

const blank = emptyEntry({ preset: 'woordle', rules: makeRules('woordle') });
const at = (day: number, hour: number, minute = 0) => new Date(2026, 2, day, hour, minute).getTime();

function entryOf(id: string | undefined, text: string, time?: number): Entry {
  const rows = text.split(' ').map((row) => ({ guess: row.slice(0, 5), results: [row.slice(6)] }));
  return { ...blank, id, rows, time };
}
const open = entryOf('a', 'kater=.!!!!', at(27, 23, 58));
const won = entryOf('a', 'kater=.!!!! water=!!!!!', at(27, 23, 59));
const other = entryOf('b', 'toren=.....', at(27, 9));

it('offers a game of an earlier day in place of showing it, but not to whoever plays past midnight', () => {
  const lookAt = (now: number) => [findCurrent([open], blank, now), findEarlier([open], blank, now)];
  expect(lookAt(at(28, 0, 2))).toEqual([open, []]);
  expect(lookAt(at(28, 0, 30))).toEqual([undefined, [open]]);
  expect(findCurrent([other], blank, at(27, 23))).toBe(other);
});

it('keeps unfinished games under a new one, and games of other kinds', () => {
  const twoBoards = { ...blank, boards: 2 };
  expect(putFirst([won, twoBoards, other], blank, undefined)).toEqual([blank, twoBoards, other]);
  expect(putFirst([open, other], won, open)).toEqual([won, other]);
});

it('merges without losing a game or reopening one', () => {
  const merge = (here: Entry[], backup: Entry[], ...recorded: string[]) =>
    mergeShelves(here, backup, (id) => recorded.includes(id));
  expect(merge([open], [other])).toEqual([open, other]);
  expect(merge([won], [open], 'a')).toEqual([won]);
  expect(merge([open], [won], 'a')).toEqual([won]);
  expect(merge([other], [open], 'a')).toEqual([other]);
  expect(merge([open], [other], 'a')).toEqual([other]);
  expect(merge([won], [entryOf(undefined, 'kater=.!!!!')], 'a')).toEqual([won]);
});

it('takes the later state of an open game, unless that has fewer rows than here', () => {
  const merge = (here: Entry, twin: Entry) => mergeShelves([here], [twin], () => false);
  const longer = (time?: number) => entryOf('a', 'kater=.!!!! later=.!!!!', time);
  expect(merge(open, longer(at(28, 9)))).toEqual([longer(at(28, 9))]);
  expect(merge(open, longer(at(27, 9)))).toEqual([open]);
  // The first releases noted no time.
  expect(merge(open, longer())).toEqual([longer()]);
  expect(merge(longer(at(27, 9)), open)).toEqual([longer(at(27, 9))]);
});

it('follows an older copy in a game that was only looked at here, and keeps one that went on', () => {
  const before = [entryOf(undefined, 'kater=.!!!!')];
  const follow = (here: Entry[], next: Entry) => followShelf(here, { before, after: [next] });
  const [finished, recoloured] = [{ ...won, id: 'there' }, entryOf(undefined, 'kater=.!!!.')];
  expect(follow([open, other], finished)).toEqual([finished, other]);
  expect(follow([open], recoloured)).toEqual([recoloured]);
  expect(follow([won], recoloured)).toEqual([won, recoloured]);
  expect(follow([won], finished)).toEqual([won]);
  expect(follow([], before[0])).toEqual([]);
  // The same opener with the same colours, in another game.
  expect(followShelf([won], { before: [], after: before })).toEqual([won, ...before]);
});
