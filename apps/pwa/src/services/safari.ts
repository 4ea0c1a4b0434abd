import * as v from 'valibot';
import { computed } from 'vue';
import { installed } from './install';
import { defineDocument } from './storage';

/** Every browser on an iPhone or iPad has Safari's engine, and its rules for storage. */
export function isSafari(): boolean {
  const { userAgent } = navigator;
  return /(iPhone|iPad|iPod|Macintosh).*AppleWebKit/.test(userAgent) && !userAgent.includes('Chrome/');
}

/** Safari deletes the data of a site that has not been used for seven days, unless it is installed. */
export const safariClears = computed(() => isSafari() && !installed.value);

export const safariWarning = defineDocument({
  name: 'safari-warning',
  version: 1,
  schema: v.object({ given: v.boolean() }),
  initial: () => ({ given: false }),
});
