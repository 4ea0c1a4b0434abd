// The stored games as a list. Of those of one kind, the first is the one on the board.
import { gameKeyOf } from '@/services/game-key';
import { isSame, type Step } from '@/services/storage';
import { type Entry, isFinal, isOpen } from './entry';

/** Whoever plays on past midnight keeps their game. */
const PAUSE_MS = 10 * 60_000;

export function isSameKind(one: Entry, other: Entry): boolean {
  const kindOf = ({ preset, rules, boards }: Entry): string => `${gameKeyOf(preset, rules)} ${boards}`;
  return kindOf(one) === kindOf(other);
}

function isOfEarlierDay({ time }: Entry, now: number): boolean {
  if (time === undefined || now - time < PAUSE_MS) return false;
  return new Date(time).toDateString() !== new Date(now).toDateString();
}

/** The game that is on the board, unless the board is fresh. */
export function findCurrent(shelf: readonly Entry[], kind: Entry, now: number): Entry | undefined {
  const first = shelf.find((entry) => isSameKind(entry, kind));
  return first && !isOfEarlierDay(first, now) ? first : undefined;
}

/** The games that the player can go back to, the latest first. */
export function findEarlier(shelf: readonly Entry[], kind: Entry, now: number): Entry[] {
  const current = findCurrent(shelf, kind, now);
  return shelf.filter((entry) => entry !== current && entry.rows.length > 0 && isSameKind(entry, kind));
}

/** Puts a game on the board, in place of `replaced`. Others of its kind stay while their rows are nowhere else. */
export function putFirst(shelf: readonly Entry[], entry: Entry, replaced: Entry | undefined): Entry[] {
  const isReplaced = (other: Entry): boolean =>
    other === replaced || (other.id !== undefined && other.id === entry.id);
  return [
    entry,
    ...shelf.filter((other) => !isReplaced(other) && (!isSameKind(other, entry) || isOpen(other))),
  ];
}

/** A game from before games had an id is known by its rows. */
function isSameGame(one: Entry, other: Entry): boolean {
  if (one.id && other.id) return one.id === other.id;
  const shared = Math.min(one.rows.length, other.rows.length);
  const rowsOf = ({ rows }: Entry): string => JSON.stringify(rows.slice(0, shared || 1));
  return isSameKind(one, other) && rowsOf(one) === rowsOf(other);
}

/** The one that was changed last, but a glance at a stale copy does not take rows away here. */
function furthest(own: Entry, twin: Entry): Entry {
  const moreRows = twin.rows.length - own.rows.length;
  const later = twin.time && own.time ? twin.time - own.time : 0;
  const lead = Number(isFinal(twin)) - Number(isFinal(own)) || Math.min(moreRows, 0) || later || moreRows;
  return lead > 0 ? twin : own;
}

/** Every game of both, this device's first. One that `isRecorded` is not opened again. */
export function mergeShelves(
  here: readonly Entry[],
  other: readonly Entry[],
  isRecorded: (id: string) => boolean,
): Entry[] {
  const merged = here.map((own) => other.filter((twin) => isSameGame(own, twin)).reduce(furthest, own));
  const added = other.filter((entry) => !here.some((own) => isSameGame(own, entry)));
  return [...merged, ...added].filter((entry) => isFinal(entry) || !entry.id || !isRecorded(entry.id));
}

function isIn(shelf: readonly Entry[], entry: Entry): boolean {
  const playOf = ({ rows, start, known, stopped, answers, draft }: Entry): unknown => [
    rows,
    start,
    known,
    stopped,
    answers,
    draft.tiles,
  ];
  return shelf.some((other) => isSameKind(other, entry) && isSame(playOf(other), playOf(entry)));
}

/**
 * An older copy has one game of each kind, without an id. Its new state takes the place of the one before it, and
 * stands beside a game that has gone its own way here.
 */
export function followShelf(here: readonly Entry[], { before, after }: Step<readonly Entry[]>): Entry[] {
  const played = after.filter((entry) => !isIn(before, entry) && !isIn(here, entry));
  const successorOf = (own: Entry): Entry | undefined =>
    isIn(before, own) ? played.find((entry) => isSameKind(entry, own)) : undefined;
  return [...new Set([...here.map((own) => successorOf(own) ?? own), ...played])];
}
