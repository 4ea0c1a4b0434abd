import { checkBoardsGame, LIMITS, splitWord } from '@raadgever/engine';
import * as v from 'valibot';
import { gameHistory } from '@/services/history';
import { passes, presetSchema, rulesSchema } from '@/services/schemas';
import { defineDocument } from '@/services/storage';
import { isTileOf } from '@/ui/game/letters';
import { fromGrids, fromOneBoards } from './migrations';
import { type Draft, type Entry, gameOf, isOpen } from './state/entry';
import { followShelf, mergeShelves } from './state/shelf';

function isPlayable(entry: Entry): boolean {
  const { rules, boards, rows, draft, corrections = [], editing, answers = [] } = entry;
  const isWord = (word: string | null): boolean => word === null || passes(() => splitWord(word, rules));
  const fits = ({ tiles }: Draft): boolean =>
    tiles.length <= rules.length && tiles.every((tile) => isTileOf(tile, rules));
  const isWhole = (marks: { length: number } | null): boolean =>
    !marks?.length || marks.length === rules.length;
  return (
    rows.every(
      ({ guess, results, doubts = [] }) =>
        isWord(guess) &&
        results.length === boards &&
        results.every(isWhole) &&
        doubts.every((board) => results[board]),
    ) &&
    passes(() => checkBoardsGame(gameOf(entry))) &&
    fits(draft) &&
    answers.every(isWord) &&
    corrections.length <= rows.length &&
    corrections.every((row) => !row || (fits(row) && row.marks.every(isWhole))) &&
    (editing === undefined || Boolean(corrections[editing]))
  );
}

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const resultsSchema = v.array(v.nullable(v.pipe(v.string(), v.regex(/^[!?.]+$/))));
const rowSchema = v.object({ guess: v.string(), results: resultsSchema, doubts: v.optional(v.array(count)) });
const bonusSchema = v.object({
  position: count,
  tile: v.string(),
  after: v.optional(v.object({ rows: count, tiles: count })),
});
const draftSchema = v.object({
  tiles: v.array(v.string()),
  marks: v.array(v.array(v.nullable(v.picklist(['!', '?', '.'])))),
  picked: v.boolean(),
});

const entrySchema: v.GenericSchema<unknown, Entry> = v.pipe(
  v.object({
    preset: presetSchema,
    rules: rulesSchema,
    boards: v.pipe(count, v.maxValue(LIMITS.boards)),
    rows: v.pipe(v.array(rowSchema), v.maxLength(LIMITS.turns)),
    start: v.optional(v.string()),
    known: v.optional(v.array(bonusSchema)),
    draft: draftSchema,
    pasted: v.array(resultsSchema),
    corrections: v.optional(v.array(v.nullable(draftSchema))),
    editing: v.optional(count),
    stopped: v.optional(v.boolean()),
    answers: v.optional(v.array(v.nullable(v.string()))),
    pictured: v.optional(v.boolean()),
    id: v.optional(v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000))),
    time: v.optional(v.pipe(count, v.maxValue(8.64e15))),
  }),
  v.check((entry) => isPlayable(entry)),
);

/** The solver's games, so that neither a look at another game nor a new day loses one. */
export const solverShelf = defineDocument<readonly Entry[]>({
  name: 'solver-boards',
  version: 3,
  schema: v.array(entrySchema),
  initial: () => [],
  migrate: fromOneBoards,
  absorbs: {
    name: 'solver-grids',
    before: 3,
    add: (shelf, { data }) => [...shelf, ...(fromGrids(data) as Entry[])],
  },
  salvage: (data) => (data as Entry[]).filter((entry) => v.is(entrySchema, entry)),
  merge: (here, other, merged) =>
    mergeShelves(here, other, (id) => merged(gameHistory).some((record) => record.id === id)),
  follow: followShelf,
  holds: (shelf) => ({ openGames: shelf.filter(isOpen).length }),
});
