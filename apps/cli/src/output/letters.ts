import { alphabetOf, type ForeignLetter, type Spelling } from '@raadgever/engine';
import { notice } from './streams.js';
import { plural } from './text.js';

const MOST_NAMED = 8;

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
  const kept = alphabetOf(spelling).tiles.filter((tile) => !/^[a-z]/.test(tile));
  const letters = [...kept, ...foreign.map(({ letter }) => letter)].join('');
  const offer = `--alphabet ${letters} makes ${foreign.length === 1 ? 'it a tile' : 'them tiles'}`;
  notice(`${source}${named.join(', ')}${more}. ${offer}.`);
}
