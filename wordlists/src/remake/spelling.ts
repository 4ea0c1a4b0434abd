import { fold, keyOfFolded } from '../../../packages/engine/src/model/tiles.js';

/** A dictionary entry as it is played: lower case, no accents, and ij as two characters. */
export function plain(entry: string): string {
  return fold(entry).replaceAll('ĳ', 'ij');
}

/** One character a tile, by the engine's own rule for ij. Keys sort in tile order. */
export function keyOf(word: string, ij: boolean): string {
  return keyOfFolded(word, { ij })!;
}

export function isCapitalised(entry: string): boolean {
  return entry !== entry.toLowerCase();
}

const ROMAN_NUMERAL = /^[IVXLCDM]+$/;

/** The playable words among dictionary entries, each with whether it occurs only with a capital. */
export function playableWords(entries: Iterable<string>): Map<string, { name: boolean }> {
  const words = new Map<string, { name: boolean }>();
  for (const entry of entries) {
    const word = plain(entry);
    if (!/^[a-z]+$/.test(word) || ROMAN_NUMERAL.test(entry)) continue;
    words.set(word, { name: isCapitalised(entry) && (words.get(word)?.name ?? true) });
  }
  return words;
}
