import { judge } from '@raadgever/engine';
import type { Command } from 'commander';
import { addExamples, addGameOptions, type GameOptions } from '../input/options.js';
import { rulesOf } from '../input/rules.js';
import { print } from '../output/streams.js';
import { colours, showTurn } from '../output/tiles.js';

function run(guess: string, answer: string, options: GameOptions): void {
  const rules = rulesOf(options, [answer, guess]);
  const result = judge(guess, answer, rules);
  print([colours.isColorSupported ? showTurn({ guess, result }, rules) : result]);
}

export function define(command: Command): void {
  const note = 'The marks are ! right place, ? elsewhere and . not in the word. No list is consulted.';
  addExamples(addGameOptions(command), ['kakel taken', 'ijzer rijst --game woordle'], note)
    .description('print the colours that a game gives a guess')
    .argument('<guess>')
    .argument('<answer>')
    .action(run);
}
