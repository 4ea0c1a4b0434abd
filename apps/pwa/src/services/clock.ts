import { dayOf } from '@raadgever/engine/play';
import { useIntervalFn, useNow } from '@vueuse/core';
import { computed, type ComputedRef, type Ref } from 'vue';

export interface Clock {
  readonly now: Readonly<Ref<Date>>;
  /** The local date, as `2022-03-28`. */
  readonly today: ComputedRef<string>;
}

/** Reads the time anew each second, so it is right again at once after sleep or a change of time zone. */
export function useClock(): Clock {
  const now = useNow({ scheduler: (tick) => useIntervalFn(tick, 1000) });
  return { now, today: computed(() => dayOf(now.value)) };
}
