import type { Show } from '@raadgever/engine/show';
import { type Draft, identityOf, NO_DRAFT, savedShow, showResults } from './documents';
import { withResult } from './evening';

const MOST_STOPPED = 10;

function isSameShow(show: Show, other: Show): boolean {
  return identityOf(show) === identityOf(other);
}

/** Saves a move, which ends the attempt that was being typed. */
export function saveMove(show: Show): void {
  savedShow.update((saved) => ({ ...saved, show, draft: NO_DRAFT }));
  const now = Date.now();
  if (show.stage === 'end') showResults.update((results) => withResult(results, show, now));
}

export function saveClock(show: Show): void {
  savedShow.update((saved) => ({ ...saved, show }));
}

export function saveDraft(changes: Partial<Draft>): void {
  savedShow.update((saved) => ({ ...saved, draft: { ...saved.draft, ...changes } }));
}

/** Clears the studio, or gives it to a new or a stopped show. A show that was running there is kept. */
export function switchShow(next: Show | null): void {
  savedShow.update((saved) => {
    if (next && saved.show && isSameShow(next, saved.show)) return saved;
    const running = saved.show && saved.show.stage !== 'end' ? [saved.show] : [];
    const stopped = [...running, ...saved.stopped].filter((other) => !next || !isSameShow(next, other));
    // Stopping makes room, so that starting a show or going back to one never costs another.
    return { show: next, draft: NO_DRAFT, stopped: next ? stopped : stopped.slice(0, MOST_STOPPED) };
  });
}

/** Throws a stopped show away, and returns what brings it back. */
export function discardShow(show: Show): () => void {
  const without = (shows: readonly Show[]): Show[] => shows.filter((other) => !isSameShow(show, other));
  savedShow.update((saved) => ({ ...saved, stopped: without(saved.stopped) }));
  return () => savedShow.update((saved) => ({ ...saved, stopped: [show, ...without(saved.stopped)] }));
}
