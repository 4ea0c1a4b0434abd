import { makeRules } from '@raadgever/engine';
import type { GameChoice } from '@/services/game-choice';

/** The custom game with these letters. Throws if they are too many, or no letters. */
export function gameWithAlphabet({ rules, boards }: GameChoice, alphabet: string): GameChoice {
  // The language only names a keyboard here, and English has the plainest.
  return {
    preset: 'custom',
    rules: makeRules('woordkraker', { ...rules, language: 'en', ij: false, alphabet }),
    boards,
  };
}
