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
import { defineDocument, mergeByKey } from '@/services/storage';

export const LONGEST_NAME = 24;

const showSchema = v.custom<Show>((show) => passes(() => restoreShow(show)));
const rulesSchema = v.custom<Partial<HouseRules>>((rules) =>
  passes(() => makeHouseRules((rules ?? null) as HouseRules)),
);

/** The attempt that a team is in the middle of. */
export interface Draft {
  /** The team has called its word, so the clock stands still. */
  readonly called: boolean;
  readonly tiles: readonly string[];
}

export interface SavedShow {
  readonly show: Show | null;
  readonly draft: Draft;
  /** Shows that were stopped halfway and can go on, the latest first. */
  readonly stopped: readonly Show[];
  /** The show that stood here could not be read, and the player has not started another yet. */
  readonly lost?: true | undefined;
}

export const NO_DRAFT: Draft = { called: false, tiles: [] };

/** Every state of one show has the same puzzle word in the same shuffle. */
export function identityOf({ puzzle }: Show): string {
  return `${puzzle.secret} ${puzzle.order}`;
}

function showsOf({ show, stopped }: SavedShow): Show[] {
  return show ? [show, ...stopped] : [...stopped];
}

/** The show in the studio stays there. Any other joins the stopped shows, as far as it has come on either side. */
function mergeShows(here: SavedShow, other: SavedShow): SavedShow {
  const further = (own: Show, twin: Show): Show => (twin.used.length > own.used.length ? twin : own);
  const all = mergeByKey(showsOf(here), showsOf(other), identityOf, further);
  const isNew = (show: Show): boolean => !showsOf(here).some((own) => identityOf(own) === identityOf(show));
  const lead = here.show ?? (other.show && isNew(other.show) ? other.show : null);
  const show = all.find((candidate) => lead && identityOf(candidate) === identityOf(lead)) ?? null;
  const draft = show === here.show ? here.draft : show === other.show ? other.draft : NO_DRAFT;
  return { show, draft, stopped: all.filter((rest) => rest !== show && rest.stage !== 'end') };
}

export const savedShow = defineDocument<SavedShow>({
  name: 'show',
  version: 2,
  schema: v.object({
    show: v.nullable(showSchema),
    draft: v.object({
      called: v.boolean(),
      tiles: v.pipe(v.array(v.pipe(v.string(), v.regex(/^([a-z]|ij)$/))), v.maxLength(13)),
    }),
    stopped: v.array(showSchema),
    lost: v.optional(v.literal(true)),
  }),
  initial: () => ({ show: null, draft: NO_DRAFT, stopped: [] }),
  migrate: (data) => ({ ...(data as object), draft: NO_DRAFT, stopped: [] }),
  merge: mergeShows,
  holds: (saved) => ({ shows: showsOf(saved).filter(({ stage }) => stage !== 'end').length }),
  salvage(data) {
    const { show, stopped } = (data ?? {}) as Record<string, unknown>;
    const sound = Array.isArray(stopped) ? stopped.filter((other) => v.is(showSchema, other)) : [];
    return v.is(v.nullable(showSchema), show)
      ? { show, draft: NO_DRAFT, stopped: sound }
      : { show: null, draft: NO_DRAFT, stopped: sound, lost: true };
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
  initial: () => ({ opponent: 'program', strength: 'medium', names: ['', ''], rules: {}, ...ROOM_CHOICES }),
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
