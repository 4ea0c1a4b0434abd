import type { Show, Stage } from '@raadgever/engine/show';
import { mergeByKey, type Step } from '@/services/storage';

/** The attempt that a team is in the middle of. */
export interface Draft {
  /** The team has called its word, so the clock stands still. */
  readonly called: boolean;
  readonly tiles: readonly string[];
}

export interface KeptShow {
  readonly show: Show;
  readonly draft: Draft;
}

export interface SavedShow {
  readonly show: Show | null;
  readonly draft: Draft;
  /** Shows that were stopped halfway and can go on, the latest first. */
  readonly stopped: readonly KeptShow[];
  /** The identities of the shows that ended and left the studio, so that no backup reopens them. */
  readonly ended: readonly string[];
  /** The show that stood here could not be read, and the player has not started another yet. */
  readonly lost?: true | undefined;
}

export const NO_DRAFT: Draft = { called: false, tiles: [] };

/** As they follow each other from one word to the next. */
const STAGE_ORDER: Readonly<Record<Stage, number>> = {
  word: 0,
  'word-over': 1,
  draw: 2,
  pick: 2,
  'draw-over': 3,
  puzzle: 4,
  'puzzle-over': 5,
  finalists: 6,
  end: 7,
};

/** Every state of one show has the same puzzle word in the same shuffle. */
function identityOf({ show: { puzzle } }: Pick<KeptShow, 'show'>): string {
  return `${puzzle.secret} ${puzzle.order}`;
}

export function isSameShow(show: Show, other: Show): boolean {
  return identityOf({ show }) === identityOf({ show: other });
}

export function showsOf({ show, draft, stopped }: SavedShow): KeptShow[] {
  return show ? [{ show, draft }, ...stopped] : [...stopped];
}

/** Gives the studio to one of `all`, or to none. The others wait, or are remembered as ended. */
function arrange(all: readonly KeptShow[], ended: readonly string[], lead: Show | null): SavedShow {
  const over = new Set([...ended, ...all.filter(({ show }) => show.stage === 'end').map(identityOf)]);
  const current = all.filter((kept) => kept.show.stage === 'end' || !over.has(identityOf(kept)));
  const inStudio = current.find(({ show }) => lead && isSameShow(show, lead));
  return {
    show: inStudio?.show ?? null,
    draft: inStudio?.draft ?? NO_DRAFT,
    stopped: current.filter((kept) => kept !== inStudio && kept.show.stage !== 'end'),
    ended: [...over].filter((identity) => !inStudio || identity !== identityOf(inStudio)),
  };
}

/** Clears the studio, or gives it to a new or a stopped show. A show that was running there is kept. */
export function withShow(saved: SavedShow, next: Show | null): SavedShow {
  const fresh = next ? [{ show: next, draft: NO_DRAFT }] : [];
  return arrange(mergeByKey(showsOf(saved), fresh, identityOf), saved.ended, next);
}

function further(here: KeptShow, other: KeptShow): KeptShow {
  const [own, twin] = [here.show, other.show];
  const lead =
    Number(twin.stage === 'end') - Number(own.stage === 'end') ||
    twin.used.length - own.used.length ||
    STAGE_ORDER[twin.stage] - STAGE_ORDER[own.stage] ||
    twin.board.guesses.length - own.board.guesses.length;
  return lead > 0 ? other : here;
}

/** The show in the studio stays there. Any other joins the stopped shows, as far as it has come on either side. */
export function mergeShows(here: SavedShow, other: SavedShow): SavedShow {
  const known = [...showsOf(here).map(identityOf), ...here.ended];
  const offered = other.show && !known.includes(identityOf({ show: other.show })) ? other.show : null;
  const all = mergeByKey(showsOf(here), showsOf(other), identityOf, further);
  const merge = (lead: Show | null): SavedShow => arrange(all, [...here.ended, ...other.ended], lead);
  const kept = merge(here.show);
  return kept.show ? kept : merge(offered);
}

/** Takes the shows that an older copy began or played on. It keeps no `ended`: a show that ends just leaves its studio. */
export function followShows(here: SavedShow, { before, after }: Step<SavedShow>): SavedShow {
  const twinIn = (saved: SavedShow, { show }: KeptShow): KeptShow | undefined =>
    showsOf(saved).find((kept) => isSameShow(kept.show, show));
  const isPlayedOn = (kept: KeptShow): boolean => {
    const earlier = twinIn(before, kept);
    return !earlier || further(earlier, kept) === kept;
  };
  const played = showsOf(after).filter(isPlayedOn);
  const lead = played.find(({ show }) => show === after.show);
  const left = showsOf(here).filter(
    (kept) => before.show && isSameShow(kept.show, before.show) && !twinIn(after, kept) && !isPlayedOn(kept),
  );
  return mergeShows(here, {
    show: null,
    draft: NO_DRAFT,
    ...lead,
    stopped: played.filter((kept) => kept !== lead),
    ended: left.map(identityOf),
  });
}
