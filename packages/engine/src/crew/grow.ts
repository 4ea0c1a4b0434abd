import { type Cost, UNKNOWN } from '../kernel/types.js';
import type { Key } from '../model/tiles.js';
import type { Game, WordList } from '../model/types.js';
import { parseGameFor, parseMethod } from '../solver/input.js';
import { runInSlices } from '../solver/slices.js';
import { type Branch, fork, type Games, harvest, plant } from '../solver/tree.js';
import type { Progress, Tree, TreeOptions } from '../solver/types.js';
import { choose, chooseMove } from '../strategies/choose.js';
import { rankRivals } from '../strategies/contest.js';
import { WordIndex } from '../words/word-index.js';
import { isPlain, pose } from '../strategies/node.js';
import type { Method } from '../strategies/strategy.js';
import { type Checkpoint, openCheckpoint } from './checkpoint.js';
import type { Hand, PlayJob, WeighJob } from './hand.js';

export interface Crew {
  /** Each made by `createHand` for the same list. */
  readonly hands: readonly Hand[];
  /** The text of an earlier checkpoint of the same task. */
  readonly resume?: string;
  /** Called whenever there is more to save. `write` gives the text. */
  readonly onCheckpoint?: (write: () => string) => void;
}

interface Site {
  readonly words: WordIndex;
  readonly hands: readonly Hand[];
  readonly checkpoint: Checkpoint;
  readonly method: Method;
  readonly report: (progress: Progress) => void;
}

/** Hands out the items in order, each to the first hand that is free. */
async function spread<Item>(
  hands: readonly Hand[],
  items: readonly Item[],
  work: (hand: Hand, item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  await Promise.all(
    hands.map(async (hand) => {
      for (const item of queue) await work(hand, item);
    }),
  );
}

/** Starts from the word that `best` finds, and has every rival refuted or crowned. */
async function proveFirstWord(
  { words, hands, checkpoint, report, method }: Site,
  branch: Branch,
): Promise<Key> {
  const { keys, kernel } = words;
  const label = branch.position.start ?? '*';
  if (!checkpoint.proofs[label]) {
    const { lines } = await runInSlices(
      choose(words, branch, { ...method, strategy: 'best', effort: 1, top: 1 }),
    );
    checkpoint.proofs[label] = { word: keys[lines[0]!.guess]!, cost: String(lines[0]!.cost), done: 0 };
  }
  const proof = checkpoint.proofs[label];
  pose(words, branch, method);
  const { choices } = await runInSlices(rankRivals(kernel, BigInt(proof.cost)));
  const finished = new Set<number>();
  let leaderPlace = -1;
  await spread(hands, [...choices.entries()].slice(proof.done), async (hand, [place, { guess, bound }]) => {
    const job: WeighJob = { branch, method, guess, bar: BigInt(proof.cost) };
    const cost = bound < job.bar ? ((await hand(job)) as Cost) : UNKNOWN;
    // Of two equal words the earlier wins, whichever thread is faster.
    if (cost < BigInt(proof.cost) || (cost === BigInt(proof.cost) && cost < job.bar && place < leaderPlace)) {
      Object.assign(proof, { word: keys[guess]!, cost: String(cost) });
      leaderPlace = place;
    }
    finished.add(place);
    while (finished.delete(proof.done)) proof.done++;
    report({ stage: 'first-words', done: proof.done, total: choices.length });
  });
  return proof.word;
}

/** The same as `Solver.tree`, with first words of a proof, and the groups after the first word, spread over a crew. */
export async function growWithCrew(
  list: WordList,
  game: Game,
  options: TreeOptions,
  crew: Crew,
): Promise<Tree> {
  const words = await WordIndex.open(list);
  const position = parseGameFor(list, game);
  const method = parseMethod(list, options);
  const planting = plant(words, position, options);
  const { roots, answers } = planting;
  const checkpoint = openCheckpoint(words, planting, method, crew.resume);
  const games: Games = {
    paths: new Map(checkpoint.games.map((path) => [words.find(path.at(-1)!)!, path])),
    proven: checkpoint.proven,
  };
  const report = (progress: Progress): void => {
    options.onProgress?.(progress);
    crew.onCheckpoint?.(() =>
      JSON.stringify({ ...checkpoint, games: [...games.paths.values()], proven: games.proven }),
    );
  };

  async function chooseFirstWord(root: Branch): Promise<Key> {
    if (method.strategy === 'exact' && !isPlain(root, method))
      return proveFirstWord({ words, hands: crew.hands, checkpoint, report, method }, root);
    const { guess, proven } = await runInSlices(chooseMove(words, root, method));
    games.proven &&= proven;
    return words.keys[guess]!;
  }

  const branches: Branch[] = [];
  for (const root of roots)
    branches.push(...fork(words, root, root.first ?? (await chooseFirstWord(root)), answers, games));
  const open = branches.filter(({ set }) => set.some((word) => answers.has(word) && !games.paths.has(word)));
  await spread(
    crew.hands,
    open.toSorted((a, b) => b.set.length - a.set.length),
    async (hand, branch) => {
      const job: PlayJob = {
        branch,
        answers: new Set(branch.set.filter((word) => answers.has(word))),
        method,
      };
      const { paths, proven } = (await hand(job)) as Games;
      for (const [answer, path] of paths) games.paths.set(answer, path);
      games.proven &&= proven;
      report({ stage: 'answers', done: games.paths.size, total: answers.size });
    },
  );
  return harvest(words, position, planting, games, method);
}
