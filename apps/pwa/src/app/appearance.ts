import { usePreferredDark } from '@vueuse/core';
import { watchEffect } from 'vue';
import { settings } from '@/services/settings';

const systemDark = usePreferredDark();

/** Mirrors the settings in attributes of `<html>`, where the style sheets read them. */
export function followAppearance(): void {
  const root = document.documentElement;
  watchEffect(() => {
    const { theme, highContrast, symbols } = settings.value;
    root.dataset.theme = theme === 'system' ? (systemDark.value ? 'dark' : 'light') : theme;
    root.dataset.contrast = highContrast ? 'high' : 'normal';
    root.toggleAttribute('data-symbols', symbols);
    const background = getComputedStyle(root).getPropertyValue('--bg');
    document.querySelector('meta[name="theme-color"]')?.setAttribute('content', background);
  });
}
