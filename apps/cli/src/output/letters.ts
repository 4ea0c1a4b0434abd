import { type ForeignLetter, type Spelling, suggestAlphabet } from '@raadgever/engine';
import { notice } from './streams.js';
import { plural } from './text.js';

const MOST_NAMED = 8;

/** A sentence with the flag that makes these letters tiles, or nothing where they are meant to fold. */
export function offerAlphabet(spelling: Spelling, letters: readonly string[]): string {
  const alphabet = suggestAlphabet(spelling, letters);
  return alphabet && ` --alphabet ${alphabet} makes ${letters.length === 1 ? 'it a tile' : 'them tiles'}.`;
}

/** Names the letters that are no tile, and the flag that makes them tiles. */
export function noticeForeignLetters(
  foreign: readonly ForeignLetter[],
  spelling: Spelling,
  source: string = '',
): void {
  if (foreign.length === 0) return;
  const named = foreign
    .slice(0, MOST_NAMED)
    .map(({ letter, words, playedAs }) =>
      playedAs === undefined
        ? `${letter} is no tile (${plural(words, 'word')} skipped)`
        : `${letter} is played as ${playedAs} (${plural(words, 'word')})`,
    );
  const more = foreign.length > MOST_NAMED ? `, and ${foreign.length - MOST_NAMED} more` : '';
  const letters = foreign.map(({ letter }) => letter);
  notice(`${source}${named.join(', ')}${more}.${offerAlphabet(spelling, letters)}`);
}
