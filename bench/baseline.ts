import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as engine from '@raadgever/engine';
import * as lists from '@raadgever/engine/lists';
import { enlarge } from './support/enlarge.js';
import { type Inputs, secretsFor } from './support/inputs.js';
import { percentile, printTable, ratio, type Row } from './support/report.js';

type Build = Pick<typeof engine, 'createSolver'> & Pick<typeof lists, 'loadList'>;
type Builds = readonly [baseline: Build, current: Build];

async function loadBuild(folder: string): Promise<Build> {
  const load = (entry: string): Promise<Build> =>
    import(pathToFileURL(join(resolve(folder), 'packages/engine/dist', entry)).href);
  return { ...(await load('index.js')), ...(await load('lists.js')) };
}

/** In processor time, which other work on the machine disturbs less. */
async function timeAdvice(solver: engine.Solver, game: engine.Game): Promise<[engine.Advice, number]> {
  const start = process.cpuUsage();
  const advice = await solver.suggest(game);
  const { user, system } = process.cpuUsage(start);
  return [advice, (user + system) / 1000];
}

function rowOf(work: string, before: number, now: number, note: string): Row {
  return {
    work,
    'baseline, ms': before.toFixed(0),
    'now, ms': now.toFixed(0),
    faster: ratio(before, now),
    note,
  };
}

/** The guesses that a build takes on average when it opens with `first`, with every answer played out. */
async function meanAfter(
  solver: engine.Solver,
  list: engine.WordList,
  game: engine.Game,
  first: string,
): Promise<number> {
  const weights = new Map(list.entries.map(({ word, weight }) => [word, weight]));
  const { games } = await solver.tree(game, { first });
  const sumOf = (term: (guesses: readonly string[]) => number): number =>
    games.reduce((sum, guesses) => sum + weights.get(guesses.at(-1)!)! * term(guesses), 0);
  return sumOf(({ length }) => length) / sumOf(() => 1);
}

/** Both builds get the same list, without a book. */
async function compareMove(
  builds: Builds,
  work: string,
  list: engine.WordList,
  game: engine.Game,
): Promise<Row> {
  const [times, words]: [number[], string[]] = [[], []];
  for (const { createSolver } of builds) {
    const solver = await createSolver({ ...list, book: undefined });
    const [{ suggestions }, time] = await timeAdvice(solver, game);
    const { word } = suggestions[0]!;
    times.push(time);
    words.push(
      game.turns.length > 0 ? word : `${word} ${(await meanAfter(solver, list, game, word)).toFixed(3)}`,
    );
  }
  return rowOf(work, times[0]!, times[1]!, words.join(' → '));
}

/** Each build plays its own shipped list with its defaults, in the positions with over 20 words that it meets. */
async function compareLive(builds: Builds, rules: engine.Rules, inputs: Inputs): Promise<Row> {
  const slowest: number[] = [];
  for (const { createSolver, loadList } of builds) {
    const list = await loadList(rules);
    const listed = new Set(list.entries.map(({ word }) => word));
    const solver = await createSolver(list);
    const secrets = (await secretsFor(rules, inputs)).filter((word) => listed.has(word));
    const { games } = await solver.tree({ rules, turns: [] }, { secrets });
    const rows = games.flatMap((guesses) => {
      const turns = guesses.map((guess) => ({
        guess,
        result: engine.judge(guess, guesses.at(-1)!, { ij: rules.ij }),
      }));
      return turns.slice(1).map((_, played) => JSON.stringify(turns.slice(0, played + 1)));
    });
    const times: number[] = [];
    for (const turns of new Set(rows)) {
      const game = { rules, turns: JSON.parse(turns) as engine.Turn[] };
      const [{ count }, time] = await timeAdvice(solver, game);
      // A percentile of single runs would mostly measure the machine's hiccups.
      if (count > 20) times.push(Math.min(time, (await timeAdvice(solver, game))[1]));
    }
    slowest.push(percentile(times, 0.99));
  }
  return rowOf(`live advice, ${lists.listName(rules)}, p99`, slowest[0]!, slowest[1]!, '');
}

/** Advice against that of another commit. */
export async function run(inputs: Inputs): Promise<void> {
  if (inputs.baseline === undefined) return console.log('Not run: it needs --baseline.');
  const builds: Builds = [await loadBuild(inputs.baseline), { ...engine, ...lists }];
  const rows: Row[] = [];
  for (const length of [5, 6])
    rows.push(await compareLive(builds, engine.makeRules(inputs.game, { length }), inputs));
  for (const length of [4, 5, 6, 7, 8]) {
    const rules = engine.makeRules(inputs.game, { length });
    const weighted = await builds[0].loadList(rules);
    const entries = weighted.entries.map(({ word, common }) => ({ word, weight: common ? 1 : 0 }));
    for (const [kind, list] of Object.entries({
      weighted,
      'common answers': engine.makeList(entries, rules),
    }))
      rows.push(
        await compareMove(builds, `first move, ${lists.listName(rules)}, ${kind}`, list, {
          rules,
          turns: [],
        }),
      );
  }
  const rules = engine.makeRules('wordle');
  const words = enlarge(await builds[0].loadList(rules), 10).entries.map(({ word }) => word);
  const game = { rules, turns: [{ guess: 'mummy', result: '.....' }] };
  rows.push(
    await compareMove(builds, `after mummy, ${words.length} words`, engine.makeList(words, rules), game),
  );
  printTable(rows);
}
