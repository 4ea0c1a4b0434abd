import type { Advice, Outlook, Reason, Suggestion } from '@raadgever/engine';
import { columns, percent } from './text.js';

export const OUTLOOK_HEADINGS: readonly string[] = ['guesses', 'wins', 'worst'];

export function outlookCells(outlook: Outlook | null): string[] {
  if (!outlook) return ['-', '-', '-'];
  const { expectedGuesses, winChance, worstCase } = outlook;
  return [expectedGuesses.toFixed(3), percent(winChance), `${worstCase}${winChance < 1 ? ' (lost)' : ''}`];
}

export type Goal = Pick<Advice, 'quality' | 'aim' | 'vocabulary'>;

/** `proven for aim safe and all words`. */
export function describeGoal({ quality, aim, vocabulary }: Goal): string {
  return `${quality}${quality === 'proven' ? ' for' : ','} aim ${aim} and ${vocabulary} words`;
}

/** A proven best strategy that loses games shows that all do, if it put winning first. */
export function describeNoSureWin(
  { quality, aim, vocabulary }: Goal,
  which: string = '',
): string | undefined {
  if (quality !== 'proven' || aim !== 'safe') return undefined;
  return `No strategy${vocabulary === 'familiar' ? ' with familiar words' : ''}${which} always wins`;
}

export const UNFAMILIAR: Readonly<Record<NonNullable<Suggestion['unfamiliar']>, string>> = {
  likeliest: '; unfamiliar, but no answer is likelier',
  'avoids-loss': '; unfamiliar, but it lowers the risk of losing',
};

function explain(reason: Reason): string {
  if (reason.kind === 'possible-answer') return 'can be the answer';
  if (reason.kind === 'only-safe-move') return 'the only safe move';
  return reason.tiles.length > 0
    ? `cannot be the answer; tests ${reason.tiles.join(' ')}`
    : 'cannot be the answer';
}

export function showAdvice(advice: Advice): string[] {
  const rows = advice.suggestions.map(({ word, outlook, answerChance, reason, unfamiliar }) => [
    word,
    ...outlookCells(outlook),
    percent(answerChance),
    explain(reason) + (unfamiliar ? UNFAMILIAR[unfamiliar] : ''),
  ]);
  return [
    `Suggestions (${describeGoal(advice)}):`,
    ...columns([['word', ...OUTLOOK_HEADINGS, 'answer', 'why'], ...rows]),
  ];
}
