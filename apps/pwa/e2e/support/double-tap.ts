import type { Locator } from '@playwright/test';

/** Two taps on one spot, whatever stands there by then. A locator's own `tap` would wait for its turn. */
export async function doubleTap(control: Locator, gapMs = 150) {
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  const { touchscreen } = control.page();
  const first = touchscreen.tap(x + width / 2, y + height / 2);
  await new Promise((resolve) => setTimeout(resolve, gapMs));
  await Promise.all([first, touchscreen.tap(x + width / 2 + 4, y + height / 2 - 3)]);
}
