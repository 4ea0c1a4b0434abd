import { t } from '@/locales';
import type { Download } from './languages';

/** Where the download of a language stands, as a sentence. */
export function describeDownload({ language, bytes, state }: Download): string {
  const values = { language: t(`picker.languages.${language}`), size: `${Math.ceil(bytes / 1000)}\u00a0kB` };
  return state === 'unknown' ? '' : t(`download.${state}`, values);
}
