export type Form =
  | 'noun'
  | 'adjective'
  | 'infinitive'
  | 'adverb'
  | 'functionWord'
  | 'diminutive'
  | 'participle'
  | 'plural'
  | 'verbStem'
  | 'inflected'
  | 'conjugated'
  | 'interjection'
  | 'foreign'
  | 'unknown'
  | 'name';

/**
 * How readily a puzzle maker picks each form of a word that is known. Makers think in dictionary headwords:
 * nouns first, then adjectives and whole verbs. Some allow plurals; few allow conjugations.
 */
export const FORM_APPEAL: Readonly<Record<Form, number>> = {
  noun: 1,
  adjective: 0.7,
  infinitive: 0.5,
  adverb: 0.35,
  unknown: 0.3,
  functionWord: 0.25,
  diminutive: 0.2,
  plural: 0.2,
  participle: 0.15,
  verbStem: 0.15,
  interjection: 0.1,
  inflected: 0.1,
  conjugated: 0.08,
  foreign: 0.04,
  name: 0.004,
};

export const HEADWORD_FORMS: readonly Form[] = ['noun', 'adjective', 'infinitive', 'adverb'];

/** How often a spelling is used as each form. */
export type Readings = Map<Form, number>;

export function addReading(all: Map<string, Readings>, word: string, form: Form, count: number): void {
  const readings = all.get(word) ?? new Map<Form, number>();
  all.set(word, readings.set(form, (readings.get(form) ?? 0) + count));
}

export function totalOf(readings: Readings | undefined): number {
  return [...(readings?.values() ?? [])].reduce((sum, count) => sum + count, 0);
}
