import { useI18n } from 'vue-i18n';
import type { Wording } from './commentary';

/** The host's lines in writing, in the player's language. */
export function useCaptions(): Wording {
  const { t, n } = useI18n();
  return {
    say: (key, facts = {}, count = 1) => t(`show.say.${key}`, facts, count),
    write: (word) => word.toUpperCase(),
    euros: (amount) => n(amount, { style: 'currency', currency: 'EUR', maximumFractionDigits: 0 }),
  };
}
