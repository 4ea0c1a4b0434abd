import { alphabetOf, makeRules, type Rules } from '@raadgever/engine';
import type { GameChoice } from '@/services/game-choice';

const LATIN = /\p{Script=Latin}/u;
const GREEK = /\p{Script=Greek}/u;
const CAN_BE_TILE = /^[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}]$/u;

/** Greek games play a letter without its accent, and have one sigma. */
function tileOf(letter: string): string {
  return GREEK.test(letter) ? letter.normalize('NFD')[0]!.replace('ς', 'σ') : letter;
}

/** The game's alphabet with the letters that a file holds besides, commonest first. Empty if none can be a tile. */
export function suggestAlphabet(rules: Rules, foreign: readonly string[]): string {
  const letters = foreign.filter((letter) => CAN_BE_TILE.test(letter)).map(tileOf);
  if (letters.length === 0) return '';
  const isLatin = LATIN.test(letters[0]!);
  const all = [...alphabetOf(rules).tiles, ...letters].filter(
    (tile) => LATIN.test(tile) === isLatin && !/^[a-z]+$/.test(tile),
  );
  return [...new Set(all)].sort().join('');
}

/** The custom game with these letters. Throws if they are too many, or no letters. */
export function gameWithAlphabet({ rules, boards }: GameChoice, alphabet: string): GameChoice {
  // The language only names a keyboard here, and English has the plainest.
  return {
    preset: 'custom',
    rules: makeRules('woordkraker', { ...rules, language: 'en', ij: false, alphabet }),
    boards,
  };
}
