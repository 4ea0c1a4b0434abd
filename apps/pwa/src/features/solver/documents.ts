import { type Strategy } from '@raadgever/engine';
import * as v from 'valibot';
import type { GameChoice } from '@/services/game-choice';
import { gameSchema, passes, presetSchema } from '@/services/schemas';
import { defineDocument } from '@/services/storage';
import { isTileOf } from '@/ui/game/letters';
import type { WordOrder } from '@/ui/game/word-order';
import { type Board, checkGame } from './state/board';

export const STRATEGIES = ['best', 'entropy', 'tally'] as const satisfies Strategy[];
export const PANELS = ['keyboard', 'tips', 'words', 'known'] as const;
export type Panel = (typeof PANELS)[number];

export interface StoredBoard extends Board {
  readonly preset: GameChoice['preset'];
}

export interface Preferences {
  readonly strategy: (typeof STRATEGIES)[number];
  readonly order: WordOrder;
  readonly panel: Panel;
  /** The player has played a row or closed the explanation. */
  readonly introduced: boolean;
}

function isPlayable({ game, draft }: Board): boolean {
  const { rules } = game;
  return (
    passes(() => checkGame(game)) &&
    draft.tiles.length <= rules.length &&
    draft.tiles.every((tile) => isTileOf(tile, rules))
  );
}

const boardSchema: v.GenericSchema<unknown, StoredBoard> = v.pipe(
  v.object({
    preset: presetSchema,
    game: gameSchema,
    draft: v.object({
      tiles: v.array(v.string()),
      marks: v.array(v.nullable(v.picklist(['!', '?', '.']))),
      picked: v.boolean(),
    }),
    pasted: v.array(v.nullable(v.pipe(v.string(), v.regex(/^[!?.]+$/)))),
    answer: v.optional(v.string()),
    id: v.optional(v.string()),
  }),
  v.check((board) => isPlayable(board)),
);

/** A board for each game, so that a look at another game loses nothing. */
export const solverBoards = defineDocument<readonly StoredBoard[]>({
  name: 'solver-boards',
  version: 1,
  schema: v.array(boardSchema),
  initial: () => [],
  salvage: (data) => (data as StoredBoard[]).filter((board) => v.is(boardSchema, board)),
});

export const solverPreferences = defineDocument<Preferences>({
  name: 'solver-preferences',
  version: 1,
  schema: v.object({
    strategy: v.picklist(STRATEGIES),
    order: v.picklist(['likelihood', 'alphabet']),
    panel: v.picklist(PANELS),
    introduced: v.boolean(),
  }),
  initial: () => ({ strategy: 'best', order: 'likelihood', panel: 'keyboard', introduced: false }),
});
