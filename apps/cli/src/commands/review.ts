import {
  editList,
  joinTiles,
  judge,
  RaadgeverError,
  type Review,
  type ReviewedTurn,
  type Rules,
  splitWord,
} from '@raadgever/engine';
import { type Command, Option } from 'commander';
import {
  addAdviceOptions,
  addExamples,
  addGameOptions,
  type AdviceFlags,
  type GameOptions,
  searchOptionsOf,
} from '../input/options.js';
import { guessOf, joinRows, parseRow } from '../input/rows.js';
import { type Setup, setUp, startingLike } from '../input/setup.js';
import { describeGoal, OUTLOOK_HEADINGS, outlookCells } from '../output/advice.js';
import { withProgress } from '../output/progress.js';
import { describeRemark } from '../output/remarks.js';
import { notice, print, printJson } from '../output/streams.js';
import { columns, likelyAndRare, plural } from '../output/text.js';
import { showTurn } from '../output/tiles.js';
import { withSolver } from '../with-solver.js';

interface ReviewFlags extends GameOptions, AdviceFlags {
  readonly answer?: string;
  readonly opener?: string;
  readonly json?: boolean;
}

function showReviewedTurn(turn: ReviewedTurn, index: number, rules: Rules): string[] {
  const { before, after, skill, luck, best, outlook, bestOutlook, quality } = turn;
  const lines = [
    `${plural(before, 'word')} before${likelyAndRare(before, turn.likelyBefore)}, ${after} after${likelyAndRare(after, turn.likelyAfter)}; skill ${skill ?? '-'}, luck ${luck ?? '-'}`,
  ];
  if (outlook && bestOutlook) {
    const [own, least] = [outlook, bestOutlook].map(({ expectedGuesses }) => expectedGuesses.toFixed(3));
    lines.push(`${own} guesses expected, and ${least} with the best word, ${best} (${quality})`);
  }
  lines.push(...turn.remarks.map(describeRemark));
  return [`${index + 1}. ${showTurn(turn, rules)}`, ...lines.map((line) => `   ${line}`), ''];
}

function showReview({ turns, outcome, skill, luck, aim, vocabulary }: Review, rules: Rules): string[] {
  const verdict = { won: `Won in ${turns.length}`, lost: 'Lost', unfinished: 'Unfinished' }[outcome];
  return [
    ...turns.flatMap((turn, index) => showReviewedTurn(turn, index, rules)),
    `${verdict}: skill ${skill ?? '-'}, luck ${luck ?? '-'}.`,
    `Judged for aim ${aim} and ${vocabulary} words.`,
  ];
}

/** The game took the answer, so it is a candidate even where the list says otherwise. */
function withAnswer({ game, list }: Setup, answer: string): Setup {
  const word = joinTiles(splitWord(answer, list), list);
  const isListed = list.entries.some((entry) => entry.word === word && entry.weight > 0);
  if (!isListed) notice(`"${word}" is not among the list's answers; it is added for this review.`);
  return { game: startingLike(game, word), list: isListed ? list : editList(list, { add: [word] }) };
}

async function reviewGame(rows: readonly string[], flags: ReviewFlags): Promise<void> {
  const { answer } = flags;
  if (answer === undefined && rows.some((row) => guessOf(row) === row)) {
    throw new RaadgeverError('bad-argument', 'Give the answer with --answer, or each row as GUESS=RESULT.');
  }
  const setup = await setUp(flags, answer === undefined ? rows.map(guessOf) : [answer, ...rows.map(guessOf)]);
  const { game, list } = answer === undefined ? setup : withAnswer(setup, answer);
  const { rules } = game;
  const turns = rows.map((row) =>
    parseRow(row.includes('=') ? row : `${row}=${judge(row, answer!, rules)}`, rules),
  );
  const review = await withSolver(list, (solver) =>
    withProgress('Reviewing', (report) => {
      const onTurn = (_: ReviewedTurn, index: number): void =>
        report({ done: index + 1, total: turns.length });
      return solver.review({ ...game, turns }, { ...searchOptionsOf(flags), answer, onTurn });
    }),
  );
  if (flags.json) printJson(review);
  else print(showReview(review, rules));
}

async function rateOpener(opener: string, flags: ReviewFlags): Promise<void> {
  const setup = await setUp(flags, [opener]);
  const game = startingLike(setup.game, opener);
  const { turns, aim, vocabulary } = await withSolver(setup.list, async (solver) => {
    // Skill does not depend on the result, so any possible one will do.
    const [group] = await solver.groups(game, opener);
    if (!group) throw new RaadgeverError('empty-list', 'No answer in the list has the given first letter.');
    const played = { ...game, turns: [{ guess: opener, result: group.result }] };
    return withProgress('Rating', () => solver.review(played, searchOptionsOf(flags)));
  });
  const { guess: word, skill, outlook, quality, suggestions } = turns[0]!;
  if (flags.json) return printJson({ word, skill, outlook, quality, aim, vocabulary, suggestions });
  const rows = [{ word, skill, outlook }, ...suggestions.filter((other) => other.word !== word)];
  print([
    `${word} scores ${skill} of 99 against the best openers (${describeGoal({ quality, aim, vocabulary })}):`,
    ...columns([
      ['word', 'skill', ...OUTLOOK_HEADINGS],
      ...rows.map((row) => [row.word, String(row.skill), ...outlookCells(row.outlook)]),
    ]),
  ]);
}

async function run(rows: string[], flags: ReviewFlags): Promise<void> {
  if (flags.opener === undefined && rows.length > 0) return reviewGame(rows, flags);
  if (flags.opener !== undefined && rows.length === 0) return rateOpener(flags.opener, flags);
  throw new RaadgeverError('bad-argument', 'Give either the guesses of a game, or one word with --opener.');
}

const NOTE = `Skill (0 to 99) is how near a guess came to the best word, given what was known.
Luck (0 to 99) is where its result fell among the possible ones.`;

export const prepare = joinRows;

export function define(command: Command): void {
  const examples = [
    '--game lingo --answer water wagen water',
    '--game lingo klein=g-y-- kamer=gg-gg',
    '--opener adieu --game wordle --effort 0.1',
  ];
  addExamples(addAdviceOptions(addGameOptions(command)), examples, NOTE)
    .description('tell skill from luck in a game, or rate an opener')
    .argument('[guess...]', 'the guesses played; without --answer, each as GUESS=RESULT')
    .option('--answer <word>', 'the answer of the game')
    .addOption(
      new Option('--opener <word>', 'rate this first word against the best ones').conflicts('answer'),
    )
    .option('--json', 'print one JSON object')
    .action(run);
}
