import { useEventListener } from '@vueuse/core';
import { shallowReactive } from 'vue';

// Each open sheet has a history entry at the page's own address, so that Back closes it.

export interface OpenSheet {
  readonly element: HTMLElement;
  readonly close: () => void;
}

export const openSheets = shallowReactive<OpenSheet[]>([]);
/** The sheet entries on top of the page's own. */
let depth = 0;
let address = '';
let rewinding: { readonly done: Promise<void>; readonly finish: () => void } | undefined;

function matchHistory(): void {
  if (rewinding) return;
  while (depth < openSheets.length) {
    address = location.href;
    history.pushState({ ...history.state, sheets: ++depth }, '');
  }
  if (depth === openSheets.length) return;
  let finish = (): void => {};
  rewinding = { done: new Promise((resolve) => (finish = resolve)), finish };
  history.go(openSheets.length - depth);
}

function closeFrom(index: number): void {
  for (const sheet of openSheets.splice(index).reverse()) sheet.close();
}

function onPopState(event: PopStateEvent): void {
  const before = depth;
  const samePage = location.href === address;
  depth = samePage ? (history.state?.sheets ?? 0) : 0;
  if (samePage && (before > 0 || depth > 0)) event.stopImmediatePropagation();
  const asked = rewinding;
  rewinding = undefined;
  if (!asked) closeFrom(depth);
  asked?.finish();
  matchHistory();
}

/** Call this before the router listens, which must not see the sheets' entries. */
export function watchSheetHistory(): void {
  if (history.state?.sheets) history.replaceState({ ...history.state, sheets: 0 }, '');
  useEventListener('popstate', onPopState);
}

/** Returns the function to call once the sheet has closed. */
export function trackSheet(sheet: OpenSheet): () => void {
  openSheets.push(sheet);
  matchHistory();
  return () => {
    if (openSheets.includes(sheet)) openSheets.splice(openSheets.indexOf(sheet), 1);
    // One sheet often makes way for another, which then takes over its entry.
    queueMicrotask(matchHistory);
  };
}

/** Closes every sheet, and resolves when history is back at the page's own entry. */
export async function closeSheets(): Promise<void> {
  closeFrom(0);
  matchHistory();
  while (rewinding) await rewinding.done;
}
