import { cheatSheetToHtml } from '@raadgever/engine/lab';
import { type Command, Option } from 'commander';
import {
  addExamples,
  addGameOptions,
  addPoolOptions,
  type GameOptions,
  type PoolFlags,
} from '../input/options.js';
import { checkOpener, setUp } from '../input/setup.js';
import { describeGoal } from '../output/advice.js';
import { pageTexts } from '../output/pages.js';
import { print, printJson } from '../output/streams.js';
import { columns, likelyAndRare, percent, plural } from '../output/text.js';
import { showTurn } from '../output/tiles.js';
import { withPool } from '../parallel/with-pool.js';

interface SheetFlags extends GameOptions, PoolFlags {
  readonly json?: boolean;
  readonly html?: boolean;
}

async function run(word: string, flags: SheetFlags): Promise<void> {
  const setup = await setUp(flags, [word]);
  const opener = checkOpener(word, setup);
  const sheet = await withPool(setup.list, flags, (pool, options) =>
    pool.cheatSheet(setup.game, opener, options),
  );
  if (flags.json) return printJson(sheet);
  const { outlook, rules } = sheet;
  const title = `The second word after ${opener}`;
  const note = `${outlook.expectedGuesses.toFixed(3)} guesses on average, ${percent(outlook.winChance)} won (${describeGoal({ ...sheet, quality: outlook.quality })}).`;
  if (flags.html)
    return print([
      cheatSheetToHtml(sheet, pageTexts(title, `Each result with its chance, likeliest first. ${note}`)),
    ]);
  const rows = sheet.rows.map(({ result, word, chance, count, likely }) => [
    showTurn({ guess: opener, result }, rules),
    word,
    percent(chance),
    plural(count, 'word') + likelyAndRare(count, likely),
  ]);
  print([`${title}: ${note}`, ...columns(rows)]);
}

export function define(command: Command): void {
  addExamples(addPoolOptions(addGameOptions(command)), ['zalen --game lingo', 'zalen --game lingo --html'])
    .description('print the best second word after each result of an opener')
    .argument('<opener>')
    .option('--json', 'print one JSON object')
    .addOption(new Option('--html', 'print a page that is made for paper').conflicts('json'))
    .action(run);
}
