import { useMediaQuery } from '@vueuse/core';

/** There is room for every panel at once, where a phone shows one behind tabs. */
export const wide = useMediaQuery('(min-width: 46rem) and (min-height: 34rem)');

/** Every line counts. */
export const short = useMediaQuery('(max-height: 44rem)');
