import {
  BOARD_COUNTS,
  type BoardsGame,
  boardsRules,
  createSolver,
  type Game,
  judge,
  judgeBoards,
  makeRules,
  openBoards,
  type Rules,
  type Solver,
} from '@raadgever/engine';
import { loadList } from '@raadgever/engine/lists';
import { givenList, type Inputs, secretsFor } from './support/inputs.js';
import { percentile, printTable, ratio, timed } from './support/report.js';

const GAMES = 30;
/** A prime above the length of any list, so that its multiples visit every secret. */
const STRIDE = 1_000_003;

/** The time of each piece of advice in a game that follows it. */
async function timeOneBoard(solver: Solver, rules: Rules, answer: string): Promise<number[]> {
  const times: number[] = [];
  for (let game: Game = { rules, turns: [] }; game.turns.at(-1)?.guess !== answer;) {
    const [{ suggestions }, ms] = await timed(() => solver.suggest(game));
    const guess = suggestions[0]!.word;
    game = { rules, turns: [...game.turns, { guess, result: judge(guess, answer, rules) }] };
    times.push(ms);
  }
  return times;
}

async function timeBoards(solver: Solver, rules: Rules, answers: readonly string[]): Promise<number[]> {
  const times: number[] = [];
  let game: BoardsGame = { rules: boardsRules(rules, answers.length), boards: answers.length, turns: [] };
  while (openBoards(game).length > 0) {
    const [{ suggestions }, ms] = await timed(() => solver.suggestBoards(game));
    game = { ...game, turns: [...game.turns, judgeBoards(game, suggestions[0]!.word, answers)] };
    times.push(ms);
  }
  return times;
}

const mean = (values: readonly number[]): number => values.reduce((sum, each) => sum + each) / values.length;

/** Advice for several boards against advice for one, in games that follow it. */
export async function run(inputs: Inputs): Promise<void> {
  const own = givenList(inputs);
  const rules = makeRules(inputs.game, { firstTileGiven: false, length: own?.length });
  const list = own ?? (await loadList(rules));
  const secrets =
    own?.entries.filter(({ weight }) => weight > 0).map(({ word }) => word) ??
    (await secretsFor(rules, inputs));
  const played: number[][][] = [];
  const counts = [1, ...BOARD_COUNTS];
  for (const boards of counts) {
    const solver = await createSolver(list);
    const games: number[][] = [];
    // The first game only warms up, and searches the opener of a list that has no book.
    for (let game = 0; game <= GAMES; game++) {
      const answers = Array.from(
        { length: boards },
        (_, board) => secrets[((game * boards + board) * STRIDE) % secrets.length]!,
      );
      games.push(
        await (boards === 1 ? timeOneBoard(solver, rules, answers[0]!) : timeBoards(solver, rules, answers)),
      );
    }
    solver.dispose();
    played.push(games.slice(1));
  }
  const later = played.map((games) => games.flatMap((times) => times.slice(1)));
  const second = played.map((games) => mean(games.flatMap((times) => times.slice(1, 2))));
  console.log(`Five tips a turn after the opener, in ${GAMES} games. The second turn is the slowest.\n`);
  printTable(
    counts.map((boards, at) => ({
      boards,
      'a turn, ms': mean(later[at]!).toFixed(1),
      '÷ one board': ratio(mean(later[at]!), mean(later[0]!)),
      'second turn, ms': second[at]!.toFixed(1),
      'that ÷ one board': ratio(second[at]!, second[0]!),
      'slowest, ms': percentile(later[at]!, 1).toFixed(0),
    })),
  );
}
