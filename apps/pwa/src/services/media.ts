import { defaultDocument, useEventListener, useMediaQuery } from '@vueuse/core';

export const reducedMotion = useMediaQuery('(prefers-reduced-motion: reduce)');

/** Runs `work` whenever the player comes back to the app. */
export function onReturn(work: () => void): void {
  useEventListener(defaultDocument, 'visibilitychange', () => document.hidden || work());
}
