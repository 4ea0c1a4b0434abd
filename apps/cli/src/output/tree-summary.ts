import type { Rules, Tree } from '@raadgever/engine';
import { describeGoal, describeNoSureWin } from './advice.js';
import { columns, plural } from './text.js';

const LONGEST_BAR = 40;

/** `first` are the words that the tree had to open with. */
export function summarise(tree: Tree, { maxGuesses }: Rules, first: readonly string[]): string[] {
  const { games } = tree;
  const counts: number[] = [];
  for (const { length } of games) counts[length] = (counts[length] ?? 0) + 1;
  const total = games.reduce((sum, { length }) => sum + length, 0);
  const lost = games.filter(({ length }) => length > maxGuesses).length;
  const mean = (total / games.length).toFixed(4);
  const tallest = Math.max(...Object.values(counts));
  const bar = (count: number): string => '#'.repeat(Math.ceil((count / tallest) * LONGEST_BAR));
  const opening = first.length === 0 ? '' : ` that opens with ${first.join(', ')}`;
  const noSureWin = lost > 0 && describeNoSureWin(tree, opening);
  return [
    `${plural(games.length, 'game')}, ${plural(total, 'guess', 'guesses')}, mean ${mean}, worst ${counts.length - 1}, ${lost} lost, ${describeGoal(tree)}`,
    ...columns(
      Object.entries(counts).map(([guesses, count]) => [
        `in ${guesses}`,
        String(count),
        bar(count) + (Number(guesses) > maxGuesses ? ' lost' : ''),
      ]),
    ),
    ...(noSureWin ? [`${noSureWin} within ${plural(maxGuesses, 'guess', 'guesses')}.`] : []),
  ];
}
