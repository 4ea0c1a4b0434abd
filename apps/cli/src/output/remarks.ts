import type { Clue, Family, Remark } from '@raadgever/engine';
import { plural } from './text.js';

const MOST_NAMED = 6;

export function describeClue(clue: Clue): string {
  switch (clue.kind) {
    case 'absent':
      return `there is no ${clue.tile}`;
    case 'misplaced':
      return `tile ${clue.position + 1} is not ${clue.tile}`;
    case 'fixed':
      return `tile ${clue.position + 1} is ${clue.tile}`;
    case 'surplus':
      return `there is at most ${clue.count} × ${clue.tile}`;
    case 'missing':
      return `there is at least ${clue.count} × ${clue.tile}`;
  }
}

function describeFamily({ words, guessesLeft }: Family): string {
  const named = words.slice(0, MOST_NAMED).join(', ') + (words.length > MOST_NAMED ? ', …' : '');
  return `${words.length} look-alikes (${named}) with ${plural(guessesLeft, 'guess', 'guesses')} left`;
}

export function describeRemark(remark: Remark): string {
  switch (remark.kind) {
    case 'unlisted':
      return 'This word is not in the list.';
    case 'repeated':
      return 'This word was played before.';
    case 'ignored-clues':
      return `This ignores what was known: ${remark.clues.map(describeClue).join('; ')}.`;
    case 'good-probe':
      return `A good probe: it cannot be the answer, but tests ${remark.tiles.join(' ') || 'the positions'}.`;
    case 'beat-engine':
      return `This is better than the search's own word, ${remark.word}.`;
    case 'gamble':
      return `A gamble: one of ${describeFamily(remark.family)}.`;
    case 'risk':
      return 'The best word wins more often.';
    case 'family':
      return `Take care: this leaves ${describeFamily(remark.family)}.`;
    case 'no-word-left':
      return 'No word in the list gives this result.';
  }
}
