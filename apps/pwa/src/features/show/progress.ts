import type { Show, ShowView } from '@raadgever/engine/show';
import { t } from '@/locales';

/** How far a show has come, such as "Word 3/10". */
export function progressOf({ final, round, rules: { words } }: Show | ShowView): string {
  if (final) return t('show.parts.final');
  return round > words ? t('show.tie') : t('show.round', { round, words });
}
