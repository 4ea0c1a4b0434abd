import type { ShareOptions } from '@raadgever/engine';
import { settings } from './settings';

/** The squares of share text that match what the player sees. */
export function squareStyle(): Omit<ShareOptions, 'title'> {
  return {
    highContrast: settings.value.highContrast,
    light: document.documentElement.dataset.theme !== 'dark',
  };
}
