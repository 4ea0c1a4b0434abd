import { findChromium, lightestOf } from '../../../../scripts/lib/chromium.js';

export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  locale: 'nl-NL',
  timezoneId: 'Europe/Amsterdam',
};

/** Launches the browser of `CHROMIUM_PATH`, or else the one that `npm test` would find. Only a `whole` one installs apps. */
export function chromiumOptions({ whole = false } = {}) {
  const browser = process.env.CHROMIUM_PATH || findChromium();
  return {
    executablePath: whole || !browser ? browser : lightestOf(browser),
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  };
}
