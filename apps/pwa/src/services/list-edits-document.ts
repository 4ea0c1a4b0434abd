import { LIMITS, splitWord } from '@raadgever/engine';
import * as v from 'valibot';
import { choiceOfListKey } from './list-key';
import { passes } from './schemas';
import { defineDocument, isSame } from './storage';

/** `own` takes the place of the shipped list, and `only` narrows it. */
export const SIDES = ['add', 'remove', 'own', 'only', 'likely', 'past'] as const;
export type Side = (typeof SIDES)[number];

/** What the player has said of one game's words. A word that is both added and removed is removed. */
export interface StoredEdits extends Readonly<Partial<Record<Side, readonly string[]>>> {
  readonly add: readonly string[];
  readonly remove: readonly string[];
  /** From the file that gave `own` or `only`. */
  readonly weights?: Readonly<Record<string, number>>;
  /** The answers of the games that the solver helped to finish count as `past` too. */
  readonly keepsPast?: boolean;
}

type EditsByGame = Readonly<Record<string, StoredEdits>>;

export const NO_EDITS: StoredEdits = { add: [], remove: [] };

export function wordsIn(edits: StoredEdits): string[] {
  return SIDES.flatMap((side) => edits[side] ?? []);
}

/** Sets every side anew. Of the empty ones only `add` and `remove` are kept. */
export function withSides(edits: StoredEdits, wordsOf: (side: Side) => readonly string[]): StoredEdits {
  const sides = SIDES.map((side) => [side, wordsOf(side)] as const).filter(([, words]) => words.length > 0);
  const next: StoredEdits = { ...NO_EDITS, ...Object.fromEntries(sides) };
  const { weights, keepsPast } = edits;
  return { ...next, ...(weights && (next.own || next.only) && { weights }), ...(keepsPast && { keepsPast }) };
}

export function without(words: readonly string[] = [], others: readonly string[] = []): string[] {
  const gone = new Set(others);
  return words.filter((word) => !gone.has(word));
}

/** Does to `current` what led from `from` to `to`, and leaves the other words as they are. */
export function redo(current: StoredEdits, from: StoredEdits, to: StoredEdits): StoredEdits {
  const weights = isSame(from.weights, to.weights) ? current.weights : to.weights;
  const keepsPast = from.keepsPast === to.keepsPast ? current.keepsPast : to.keepsPast;
  return withSides({ ...current, weights, keepsPast }, (side) => [
    ...new Set([...without(current[side], without(from[side], to[side])), ...without(to[side], from[side])]),
  ]);
}

function fitsKey([key, edits]: [string, StoredEdits]): boolean {
  return passes(() => {
    const { rules } = choiceOfListKey(key);
    wordsIn(edits).forEach((word) => splitWord(word, rules));
  });
}

const words = v.pipe(v.array(v.string()), v.maxLength(LIMITS.words));
const weight = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.weight));
const schema: v.GenericSchema<unknown, EditsByGame> = v.pipe(
  v.record(
    v.string(),
    v.object({
      add: words,
      remove: words,
      ...v.entriesFromList(['own', 'only', 'likely', 'past'], v.optional(words)),
      weights: v.optional(v.record(v.string(), weight)),
      keepsPast: v.optional(v.boolean()),
    }),
  ),
  v.check((games) => Object.entries(games).every(fitsKey)),
);

/** A word that this device has added is not removed by the other. */
function mergeEdits(here: StoredEdits, other: StoredEdits): StoredEdits {
  const added = new Set(here.add);
  const theirs = { ...other, remove: other.remove.filter((word) => !added.has(word)) };
  const weights = (here.weights ?? other.weights) && { ...other.weights, ...here.weights };
  return withSides({ ...other, ...here, weights }, (side) => [
    ...new Set([...(here[side] ?? []), ...(theirs[side] ?? [])]),
  ]);
}

export const listEdits = defineDocument<EditsByGame>({
  name: 'list-edits',
  version: 2,
  schema,
  initial: () => ({}),
  migrate: (data) => data,
  checkedOnWrite: true,
  salvage: (data) =>
    Object.fromEntries(
      Object.entries(data as object).filter(([key, edits]) => v.is(schema, { [key]: edits })),
    ),
  merge: (here, other) => ({
    ...here,
    ...Object.fromEntries(
      Object.entries(other).map(([key, edits]) => [key, mergeEdits(here[key] ?? NO_EDITS, edits)]),
    ),
  }),
  follow(here, { before, after }) {
    // A list that was reset there keeps its words here.
    const edited = Object.entries(after).filter(
      ([key, edits]) => wordsIn(edits).length > 0 && !isSame(edits, before[key]),
    );
    const redone = edited.map(([key, edits]) => [
      key,
      redo(here[key] ?? NO_EDITS, before[key] ?? NO_EDITS, edits),
    ]);
    return { ...here, ...Object.fromEntries(redone) };
  },
  holds: (games) => ({
    ownWords: Object.values(games).reduce((sum, edits) => sum + new Set(wordsIn(edits)).size, 0),
  }),
});
