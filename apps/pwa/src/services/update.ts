import { useEventListener } from '@vueuse/core';
import { registerSW } from 'virtual:pwa-register';
import { computed, onScopeDispose, ref, shallowReactive } from 'vue';
import { onReturn } from './media';
import { whenSaved } from './storage/documents';

const INSTALLED: readonly ServiceWorkerState[] = ['installed', 'activating', 'activated'];

export const offlineState = ref<'unsupported' | 'loading' | 'failed' | 'ready'>('unsupported');
/** A newer build is on the device, and a reload starts it. */
export const updateReady = ref(false);
const holds = shallowReactive(new Set<() => boolean>());
export const updatesHeld = computed(() => [...holds].some((busy) => busy()));
let registration: ServiceWorkerRegistration | undefined;
let takeOver: (() => Promise<void>) | undefined;

/** Keeps the update prompt away while `busy` is true, as when a clock runs. */
export function useHoldUpdates(busy: () => boolean): void {
  holds.add(busy);
  onScopeDispose(() => holds.delete(busy));
}

/** The plugin's own events end after one update and do not tell of a failed download. */
function follow(worker: ServiceWorker | null): void {
  if (!worker) return;
  const isUpdate = Boolean(registration?.active) && worker !== registration?.active;
  const look = (): void => {
    if (worker.state === 'activated') offlineState.value = 'ready';
    if (isUpdate && INSTALLED.includes(worker.state)) updateReady.value = true;
    if (worker.state === 'redundant' && offlineState.value === 'loading') offlineState.value = 'failed';
  };
  useEventListener(worker, 'statechange', look);
  look();
}

function register(): void {
  offlineState.value = 'loading';
  takeOver = registerSW({
    immediate: true,
    // Left to itself, the plugin reloads every open tab.
    onNeedReload: () => {},
    onRegisteredSW(_, current) {
      if (!current) return;
      registration = current;
      current.onupdatefound = () => follow(current.installing);
      [current.active, current.waiting, current.installing].forEach(follow);
      navigator.serviceWorker.controller?.postMessage({ type: 'PAGE_STARTED' });
    },
    // The browser refuses with a DOMException; the network fails with a TypeError.
    onRegisterError: (error) => (offlineState.value = error instanceof TypeError ? 'failed' : 'unsupported'),
  });
}

/** Looks for a newer build, or tries a failed first download again. */
function check(): void {
  if (offlineState.value === 'failed') register();
  // Without a connection this fails, and there is nothing to find.
  else registration?.update().catch(() => {});
}

export function startOffline(): void {
  if (!('serviceWorker' in navigator)) return;
  register();
  // An installed app is resumed for weeks without ever loading again.
  onReturn(check);
  useEventListener('online', check);
}

/** Has a build that is ready to take over fetch its own files of a language that was downloaded since. */
export function completeUpdate(): void {
  registration?.waiting?.postMessage({ type: 'PAGE_STARTED' });
}

/** Reloads this tab into the new build. Other tabs keep theirs until they are asked too. */
export async function applyUpdate(): Promise<void> {
  const waiting = registration?.waiting;
  if (waiting) {
    await new Promise((resolve) => {
      useEventListener(waiting, 'statechange', resolve, { once: true });
      void takeOver?.();
    });
  }
  await whenSaved();
  location.reload();
}
