// Shared by the build, the page and the service worker.

/** Their words come with the app. Any other language downloads when it is first chosen. */
const INSTALLED = ['nl', 'en'];
const LIST_FILE = /assets\/(?:daily-)?([a-z]{2})-(?:[a-z]+-)?\d-[\w-]{8}\.js$/;

/** The name of the page's `meta` element that holds the catalogue. */
export const CATALOGUE = 'languages';

export interface LanguageFiles {
  /** Compressed, as a host sends them. */
  readonly bytes: number;
  /** The hash of each file, by its address. */
  readonly files: Readonly<Record<string, string>>;
}

/** The language that must be downloaded for this file, if any. */
export function languageOf(url: string): string | undefined {
  const language = LIST_FILE.exec(url)?.[1];
  return language && !INSTALLED.includes(language) ? language : undefined;
}

/** One cache for all builds, so that it outlives each and tells the next which languages to fetch. */
export function languageCacheOf(scope: string): string {
  return `raadgever languages ${scope}`;
}
