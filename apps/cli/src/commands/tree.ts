import { checkGuess, LIMITS, type Progress, RaadgeverError, type WordList } from '@raadgever/engine';
import type { Command } from 'commander';
import { ListFile } from '../input/list-file.js';
import {
  addExamples,
  addGameOptions,
  addSearchOptions,
  type GameOptions,
  type SearchFlags,
  searchOptionsOf,
  wholeNumber,
} from '../input/options.js';
import { playableWords, type Setup, setUp } from '../input/setup.js';
import { withProgress } from '../output/progress.js';
import { notice, print, tell } from '../output/streams.js';
import { summarise } from '../output/tree-summary.js';
import { growTree } from '../parallel/grow-tree.js';

interface TreeFlags extends GameOptions, SearchFlags {
  readonly first?: string;
  readonly secrets?: string;
  readonly threads: number;
  readonly checkpoint?: string;
}

const STAGES: Record<Progress['stage'], string> = { 'first-words': 'Trying first words', answers: 'Playing' };

function checkFirst(first: string, { game, list }: Setup): string {
  const word = checkGuess(game, first);
  if (list.entries.some((entry) => entry.word === word)) return word;
  throw new RaadgeverError(
    'not-in-list',
    `The first word "${word}" is not in the list; --add puts it there.`,
  );
}

function readSecrets(file: ListFile, setup: Setup): string[] {
  const playable = new Set(playableWords(setup));
  const secrets = file.read(setup.list, Infinity).entries.map(({ word }) => word);
  const { start } = setup.game;
  const cause = start === undefined ? 'it is not playable' : `it is not playable with --start ${start}`;
  for (const secret of secrets)
    if (!playable.has(secret)) notice(`Skipped the secret "${secret}": ${cause}.`);
  return secrets.filter((secret) => playable.has(secret));
}

/** A secret outside --answers can only be found, without being given away, if every playable word is possible. */
function allowing(secrets: readonly string[], list: WordList): WordList {
  const guessesOnly = new Set(list.entries.filter(({ weight }) => weight === 0).map(({ word }) => word));
  if (!secrets.some((secret) => guessesOnly.has(secret))) return list;
  notice('Some secrets are not among the answers, so every other playable word counts as an unlikely one.');
  const scale = Math.floor(
    LIMITS.weight / list.entries.reduce((most, { weight }) => Math.max(most, weight), 1),
  );
  const entries = list.entries.map((entry) => ({ ...entry, weight: Math.max(1, entry.weight * scale) }));
  return { ...list, entries };
}

async function run(flags: TreeFlags): Promise<void> {
  const { threads, checkpoint } = flags;
  const secretsFile = flags.secrets === undefined ? undefined : new ListFile(flags.secrets);
  const setup = await setUp(flags, flags.first === undefined ? [] : [flags.first], secretsFile);
  const first = flags.first === undefined ? undefined : checkFirst(flags.first, setup);
  const secrets = secretsFile && readSecrets(secretsFile, setup);
  if (secrets?.length === 0) return tell('0 games: no secret is playable');
  const list = secrets ? allowing(secrets, setup.list) : setup.list;
  const tree = await withProgress(STAGES.answers, (report) => {
    const onProgress = (progress: Progress): void => report({ ...progress, label: STAGES[progress.stage] });
    const options = { ...searchOptionsOf(flags), first, secrets, onProgress };
    return growTree({ list, game: setup.game, options, threads, checkpoint });
  });
  if (tree.games.length === 0) return tell('0 games: no answer fits');
  print(tree.games.map((guesses) => guesses.join(',')));
  tell(...summarise(tree, setup.game.rules, first === undefined ? [] : [first]));
}

const NOTE = `Each line of the output holds the guesses for one answer, and ends with it.
Progress and the summary go to standard error.`;

export function define(command: Command): void {
  const examples = ['--game lingo --start ij', '--game wordle --length 4 --strategy tally --first tale'];
  addExamples(addSearchOptions(addGameOptions(command)), examples, NOTE)
    .description('play every answer, and print the guesses for each')
    .option('--first <word>', 'open with this word')
    .option('--secrets <file>', 'play only these words, without the solver knowing them')
    .option('--threads <n>', 'spread first words over this many threads', wholeNumber(1, 256), 1)
    .option('--checkpoint <file>', 'save a long proof here, and resume from it')
    .action(run);
}
