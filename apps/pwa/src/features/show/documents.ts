import {
  type HouseRules,
  makeHouseRules,
  restoreShow,
  type Show,
  type Strength,
  STRENGTHS,
} from '@raadgever/engine/show';
import * as v from 'valibot';
import { passes } from '@/services/schemas';
import { defineDocument, mergeByKey, mergeFields } from '@/services/storage';
import { followShows, mergeShows, NO_DRAFT, type SavedShow, showsOf } from './show-shelf';

export const LONGEST_NAME = 24;

const showSchema = v.custom<Show>((show) => passes(() => restoreShow(show)));
const rulesSchema = v.custom<Partial<HouseRules>>((rules) =>
  passes(() => makeHouseRules((rules ?? null) as HouseRules)),
);

const NO_SHOWS: SavedShow = { show: null, draft: NO_DRAFT, stopped: [], ended: [] };

const draftSchema = v.object({
  called: v.boolean(),
  tiles: v.pipe(v.array(v.pipe(v.string(), v.regex(/^([a-z]|ij)$/))), v.maxLength(13)),
});
const stoppedSchema = v.object({ show: showSchema, draft: draftSchema });
const endedSchema = v.array(v.string());

export const savedShow = defineDocument<SavedShow>({
  name: 'show',
  version: 3,
  schema: v.object({
    show: v.nullable(showSchema),
    draft: draftSchema,
    stopped: v.array(stoppedSchema),
    ended: endedSchema,
    lost: v.optional(v.literal(true)),
  }),
  initial: () => NO_SHOWS,
  migrate(data) {
    const { stopped = [], ...rest } = data as { stopped?: unknown[] };
    return { ...NO_SHOWS, ...rest, stopped: stopped.map((show) => ({ show, draft: NO_DRAFT })) };
  },
  merge: mergeShows,
  follow: followShows,
  holds: (saved) => ({ shows: showsOf(saved).filter(({ show }) => show.stage !== 'end').length }),
  salvage(data) {
    const { show, stopped, ended } = (data ?? {}) as Record<string, unknown>;
    return {
      ...NO_SHOWS,
      ...(v.is(v.nullable(showSchema), show) ? { show } : { lost: true }),
      stopped: Array.isArray(stopped) ? stopped.filter((other) => v.is(stoppedSchema, other)) : [],
      ended: v.is(endedSchema, ended) ? ended : [],
    };
  },
});

export type Opponent = 'program' | 'team';

export interface ShowChoices {
  readonly opponent: Opponent;
  readonly strength: Strength;
  /** An empty name stands for the standard one in the player's language. */
  readonly names: readonly [string, string];
  /** Only what differs from the standard house rules. */
  readonly rules: Partial<HouseRules>;
  /** The clocks as they stood when the set-up turned them off. */
  readonly restingClocks: Partial<HouseRules>;
  /** Whether words are called out before they are spelt, against each kind of opponent. */
  readonly calling: Readonly<Record<Opponent, boolean>>;
  readonly voice: boolean;
}

const nameSchema = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
const ROOM_CHOICES = { restingClocks: {}, calling: { program: false, team: true }, voice: true };

function usualChoices(): ShowChoices {
  return { opponent: 'program', strength: 'medium', names: ['', ''], rules: {}, ...ROOM_CHOICES };
}

export const showChoices = defineDocument<ShowChoices>({
  name: 'show-choices',
  version: 2,
  schema: v.object({
    opponent: v.picklist(['program', 'team']),
    strength: v.picklist(STRENGTHS),
    names: v.tuple([nameSchema, nameSchema]),
    rules: rulesSchema,
    restingClocks: rulesSchema,
    calling: v.object({ program: v.boolean(), team: v.boolean() }),
    voice: v.boolean(),
  }),
  initial: usualChoices,
  merge: mergeFields(usualChoices),
  migrate(data) {
    const choices = data as Pick<ShowChoices, 'rules'>;
    // Version 1 kept no clocks while they were off, and turned them on at their standard.
    const { puzzleSeconds, finalSeconds } = makeHouseRules();
    const restingClocks = choices.rules.attemptSeconds === null ? { puzzleSeconds, finalSeconds } : {};
    return { ...choices, ...ROOM_CHOICES, restingClocks };
  },
});

export function choose(changes: Partial<ShowChoices>): void {
  showChoices.update((current) => ({ ...current, ...changes }));
}

const scoreSchema = v.object({ name: v.string(), money: v.pipe(v.number(), v.integer(), v.minValue(0)) });
const resultSchema = v.object({
  /** Tells one show from another, so that none counts twice. */
  id: v.string(),
  ended: v.number(),
  winner: scoreSchema,
  loser: scoreSchema,
});

export type ShowResult = v.InferOutput<typeof resultSchema>;

/** The shows of the latest evening, oldest first. */
export const showResults = defineDocument<readonly ShowResult[]>({
  name: 'show-evening',
  version: 1,
  schema: v.array(resultSchema),
  initial: () => [],
  merge: (here, other) => mergeByKey(here, other, ({ id }) => id).sort((a, b) => a.ended - b.ended),
});
