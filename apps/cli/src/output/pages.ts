import type { PageTexts } from '@raadgever/engine/lab';

export function pageTexts(title: string, note: string): PageTexts {
  return {
    locale: 'en',
    title,
    note,
    marks: { '!': 'right place', '?': 'elsewhere', '.': 'not in the word' },
  };
}
