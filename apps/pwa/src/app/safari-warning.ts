import { until } from '@vueuse/core';
import type { Router } from 'vue-router';
import { t } from '@/locales';
import { safariClears, safariWarning } from '@/services/safari';
import { currentData, loadDefinitions } from '@/services/storage/documents';
import { countHoldings } from '@/services/storage/holdings';
import { showToast } from '@/services/toast';
import { updatesHeld } from '@/services/update';

/** Says once that Safari clears a site's data, when the player first has something to lose. */
export async function warnOfSafari(router: Router): Promise<void> {
  const isDue = (): boolean => safariClears.value && !safariWarning.value.given;
  if (!isDue()) return;
  const definitions = await loadDefinitions();
  // A single word in play is no loss after a week, and no moment for a warning.
  const hasSomethingToLose = (): boolean =>
    Object.keys(countHoldings(definitions, currentData)).some((kind) => kind !== 'openGames');
  await until(() => isDue() && !updatesHeld.value && hasSomethingToLose()).toBe(true);
  safariWarning.update(() => ({ given: true }));
  const action = { label: t('storage.safariAction'), run: () => router.push('/settings') };
  showToast(t('storage.safari'), { sticky: true, action });
}
