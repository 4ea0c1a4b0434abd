/** The language of a game's words. */
export type Language = 'nl' | 'en' | 'de' | 'es' | 'fr';

export type KeyboardLayout = 'qwerty' | 'qwertz' | 'azerty';

interface LanguageData {
  /** Its tiles beyond a to z, in the order of their code points. Other accents fold away. */
  readonly alphabet: string;
  /** Letters that its games write otherwise. */
  readonly folds: Readonly<Record<string, string>>;
  readonly keyboard: KeyboardLayout;
}

/** A list names only its alphabet, so languages with the same alphabet must have the same folds. */
const LIGATURES = { œ: 'oe', æ: 'ae' };

export const LANGUAGES: Readonly<Record<Language, LanguageData>> = {
  nl: { alphabet: '', folds: LIGATURES, keyboard: 'qwerty' },
  en: { alphabet: '', folds: LIGATURES, keyboard: 'qwerty' },
  de: { alphabet: 'äöü', folds: { ß: 'ss' }, keyboard: 'qwertz' },
  es: { alphabet: 'ñ', folds: {}, keyboard: 'qwerty' },
  fr: { alphabet: '', folds: LIGATURES, keyboard: 'azerty' },
};
