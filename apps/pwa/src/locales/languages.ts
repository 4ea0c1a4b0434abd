import { type Language, LANGUAGES, PRESETS } from '@raadgever/engine';

/** The texts that follow from the engine's languages, so that a further one needs no edit in the app. */
export function languageTexts(
  locale: string,
  describe: (language: string, letters: string) => string,
): Record<'languages' | 'games' | 'about', Record<string, string>> {
  const names = new Intl.DisplayNames(locale, { type: 'language' });
  const all = Object.keys(LANGUAGES) as Language[];
  const played = all.filter((language) => `wordle-${language}` in PRESETS);
  const forGames = (text: (language: Language) => string): Record<string, string> =>
    Object.fromEntries(played.map((language) => [`wordle-${language}`, text(language)]));
  return {
    languages: Object.fromEntries(all.map((language) => [language, names.of(language)!])),
    games: forGames((language) => `Wordle ${language.toUpperCase()}`),
    about: forGames((language) =>
      describe(names.of(language)!, [...LANGUAGES[language].alphabet.toUpperCase()].join(' ')),
    ),
  };
}
