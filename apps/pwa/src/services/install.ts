import { useEventListener, useMediaQuery } from '@vueuse/core';
import { computed, ref, shallowRef } from 'vue';

interface InstallOffer extends Event {
  prompt(): Promise<unknown>;
}

const offer = shallowRef<InstallOffer>();
const justInstalled = ref(false);
const standalone = useMediaQuery('(display-mode: standalone)');

export const canInstall = computed(() => offer.value !== undefined);
export const installed = computed(() => standalone.value || justInstalled.value);

/** An iPad presents itself as a Mac with a touch screen. */
export function isIos(): boolean {
  return /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

/** The browser makes its offer once, early. */
export function watchInstallOffer(): void {
  useEventListener<InstallOffer>(window, 'beforeinstallprompt', (event) => (offer.value = event));
  useEventListener(window, 'appinstalled', () => (justInstalled.value = true));
}

export async function install(): Promise<void> {
  const current = offer.value;
  offer.value = undefined;
  await current?.prompt();
}
