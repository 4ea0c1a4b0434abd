import { alphabetOf, type KnownTile, PRESETS } from '@raadgever/engine';
import * as v from 'valibot';
import { defineDocument } from '@/services/storage';

export const LENGTHS = [10, 11, 12, 13];

const LONGEST = Math.max(...LENGTHS);
/** The puzzle word is Lingo's. */
export const SPELLING = PRESETS.lingo.rules;

/** Letters beyond the length stay, out of sight, for when it is raised again. */
export interface PuzzleLetters {
  readonly length: number;
  readonly loose: readonly string[];
  readonly placed: readonly KnownTile[];
}

const tile = v.picklist(alphabetOf(SPELLING).tiles);
const position = v.pipe(v.number(), v.integer(), v.minValue(0));

export const puzzleLetters = defineDocument<PuzzleLetters>({
  name: 'puzzle-letters',
  version: 2,
  // Version 1 held no letters beyond its length.
  migrate: (data) => data,
  schema: v.pipe(
    v.object({
      length: v.picklist(LENGTHS),
      loose: v.array(tile),
      placed: v.array(v.object({ position, tile })),
    }),
    v.check(
      ({ loose, placed }) =>
        loose.length <= LONGEST &&
        placed.every((known) => known.position < LONGEST) &&
        new Set(placed.map((known) => known.position)).size === placed.length,
    ),
  ),
  initial: () => ({ length: 12, loose: [], placed: [] }),
});

export function changeLetters(changes: Partial<PuzzleLetters>): void {
  puzzleLetters.update((current) => ({ ...current, ...changes }));
}
