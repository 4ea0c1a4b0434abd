import { alphabetOf, type Rules, type Search, type Strategy } from '@raadgever/engine';
import * as v from 'valibot';
import type { GameChoice } from '@/services/game-choice';
import { gameSchema, presetSchema } from '@/services/schemas';
import { defineDocument, mergeByKey } from '@/services/storage';
import { isTileOf } from '@/ui/game/letters';
import type { WordOrder } from '@/ui/game/word-order';
import { type Board, type Draft, findBrokenRow, statusOf } from './state/board';

export const STRATEGIES = ['best', 'entropy', 'tally'] as const satisfies Strategy[];
export const PANELS = ['keyboard', 'tips', 'words', 'known'] as const;
export const HELP = ['word', 'clues'] as const;
export type Panel = (typeof PANELS)[number];

export interface StoredBoard extends Board {
  readonly preset: GameChoice['preset'];
}

export interface Preferences {
  readonly strategy: (typeof STRATEGIES)[number];
  readonly order: WordOrder;
  readonly panel: Panel;
  readonly help: (typeof HELP)[number];
  /** The questions of first use have been answered or dismissed. */
  readonly asked: boolean;
  /** The player has played a row or closed the explanation. */
  readonly introduced: boolean;
}

/** The mode and the number of guesses are left out: they may change in the middle of a game. */
export function gameKeyOf(preset: string, rules: Rules): string {
  return [preset, rules.language, rules.length, rules.firstTileGiven, alphabetOf(rules).tiles].join();
}

export function isOpen(board: Board): boolean {
  return statusOf(board) === 'playing' && board.game.turns.length > 0;
}

function isPlayable({ game, draft, corrections = [], editing }: Board): boolean {
  const { rules } = game;
  const fits = ({ tiles }: Draft): boolean =>
    tiles.length <= rules.length && tiles.every((tile) => isTileOf(tile, rules));
  return (
    !findBrokenRow(game) &&
    fits(draft) &&
    corrections.length <= game.turns.length &&
    corrections.every((row) => !row || (fits(row) && row.marks.length === rules.length)) &&
    (editing === undefined || Boolean(corrections[editing]))
  );
}

const draftSchema = v.object({
  tiles: v.array(v.string()),
  marks: v.array(v.nullable(v.picklist(['!', '?', '.']))),
  picked: v.boolean(),
});

const boardSchema: v.GenericSchema<unknown, StoredBoard> = v.pipe(
  v.object({
    preset: presetSchema,
    game: gameSchema,
    draft: draftSchema,
    pasted: v.array(v.nullable(v.pipe(v.string(), v.regex(/^[!?.]+$/)))),
    corrections: v.optional(v.array(v.nullable(draftSchema))),
    editing: v.optional(v.number()),
    stopped: v.optional(v.boolean()),
    answer: v.optional(v.string()),
    id: v.optional(v.string()),
  }),
  v.check((board) => isPlayable(board)),
);

/** A board for each game, so that a look at another game loses nothing. Version 1 had one for each mode too. */
export const solverBoards = defineDocument<readonly StoredBoard[]>({
  name: 'solver-boards',
  version: 2,
  schema: v.array(boardSchema),
  initial: () => [],
  migrate: (data) => data,
  salvage: (data) => (data as StoredBoard[]).filter((board) => v.is(boardSchema, board)),
  merge: (here, other) =>
    mergeByKey(
      here,
      other,
      ({ preset, game }) => `${gameKeyOf(preset, game.rules)} ${game.rules.hard}`,
      (own, twin) => (isOpen(twin) && !isOpen(own) ? twin : own),
    ),
  holds: (boards) => ({ openGames: boards.filter(isOpen).length }),
});

export const solverPreferences = defineDocument<Preferences>({
  name: 'solver-preferences',
  version: 2,
  schema: v.object({
    strategy: v.picklist(STRATEGIES),
    order: v.picklist(['likelihood', 'alphabet']),
    panel: v.picklist(PANELS),
    help: v.picklist(HELP),
    asked: v.boolean(),
    introduced: v.boolean(),
  }),
  migrate: (data) => ({ ...(data as Preferences), help: 'word', asked: (data as Preferences).introduced }),
  initial: () => ({
    strategy: 'best',
    order: 'likelihood',
    panel: 'keyboard',
    help: 'word',
    asked: false,
    introduced: false,
  }),
});

export interface StoredSearch extends Required<Search> {
  /** The `gameKeyOf` the game that the letters are for. */
  readonly game: string;
}

function fitsItsGame({ game, placed, has, not }: StoredSearch): boolean {
  const [, , length, , ...tiles] = game.split(',');
  return (
    placed.length <= Number(length ?? 0) &&
    placed.every(({ position }) => position < Number(length)) &&
    [...placed.map(({ tile }) => tile), ...has, ...not].every((tile) => tiles.includes(tile))
  );
}

export const quickSearch = defineDocument<StoredSearch>({
  name: 'quick-search',
  version: 1,
  schema: v.pipe(
    v.object({
      game: v.string(),
      placed: v.array(
        v.object({ position: v.pipe(v.number(), v.integer(), v.minValue(0)), tile: v.string() }),
      ),
      has: v.array(v.string()),
      not: v.array(v.string()),
    }),
    v.check((search) => fitsItsGame(search)),
  ),
  initial: () => ({ game: '', placed: [], has: [], not: [] }),
});
