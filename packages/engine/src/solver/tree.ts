import type { Steps, WordSet } from '../kernel/types.js';
import { checkWordArray } from '../model/arguments.js';
import { quote, RaadgeverError } from '../model/errors.js';
import { checkGuessKey, type Position } from '../model/position.js';
import { type Key, parseKey, spell } from '../model/tiles.js';
import { chooseMove } from '../strategies/choose.js';
import type { WordIndex } from '../words/word-index.js';
import { type Node, nodeOf } from '../strategies/node.js';
import type { Method } from '../strategies/strategy.js';
import { isWon, qualityOf } from './advise.js';
import type { Progress, Tree, TreeOptions } from './types.js';

/** A position that is still to be played out. */
export interface Branch extends Node {
  /** The word to play here, where it is not for the strategy to choose. */
  readonly first?: Key;
}

/** The games of some answers: the keys of all turns, by answer. */
export interface Games {
  readonly paths: Map<number, readonly Key[]>;
  proven: boolean;
}

export interface Planting {
  readonly roots: readonly Branch[];
  /** The answers to play, in the order of the output. */
  readonly answers: ReadonlySet<number>;
}

function findSecrets(words: WordIndex, set: WordSet, secrets: readonly string[]): number[] {
  checkWordArray('secrets', secrets);
  const possible = new Set(set);
  return secrets.map((secret) => {
    const word = words.find(parseKey(secret, words.list));
    if (word !== undefined && possible.has(word)) return word;
    throw new RaadgeverError('not-in-list', `${quote(secret)} is not a possible answer here.`, {
      word: secret,
    });
  });
}

/** Checks the options, and gives each first tile its own root where the rules give one and the game does not. */
export function plant(words: WordIndex, position: Position, options: TreeOptions): Planting {
  const set = isWon(position) ? new Int32Array() : nodeOf(words, position).set;
  const first = options.first === undefined ? undefined : parseKey(options.first, words.list);
  if (first !== undefined) checkGuessKey(position, first);
  const answers = new Set(
    options.secrets === undefined ? set.toSorted() : findSecrets(words, set, options.secrets),
  );
  if (!position.rules.firstTileGiven || position.start !== undefined) {
    return { roots: answers.size > 0 ? [{ position, set, first }] : [], answers };
  }
  const roots = [...new Set(Array.from(answers, (word) => words.keys[word]![0]!))].map((start) => ({
    position: { ...position, start },
    set: set.filter((word) => words.keys[word]![0] === start),
    first: first?.startsWith(start) ? first : undefined,
  }));
  return { roots, answers };
}

/** Plays `guess`: records the games that leave no choice, and returns the other branches that hold answers. */
export function fork(
  words: WordIndex,
  branch: Branch,
  guess: Key,
  answers: ReadonlySet<number>,
  games: Games,
): Branch[] {
  const played = [...branch.position.turns.map((turn) => turn.guess), guess];
  const branches: Branch[] = [];
  for (const { result, set } of words.split(guess, branch.set)) {
    if (!set.some((word) => answers.has(word))) continue;
    const only = words.keys[set[0]!]!;
    if (set.length === 1) games.paths.set(set[0]!, only === guess ? played : [...played, only]);
    else
      branches.push({
        position: { ...branch.position, turns: [...branch.position.turns, { guess, result }] },
        set,
      });
  }
  return branches;
}

export function* playBranches(
  words: WordIndex,
  { roots, answers }: Planting,
  method: Method,
  onProgress?: (progress: Progress) => void,
): Steps<Games> {
  const games: Games = { paths: new Map(), proven: true };
  const open = [...roots];
  words.kernel.forget();
  for (let branch = open.pop(); branch; branch = open.pop()) {
    let guess = branch.first;
    if (guess === undefined) {
      const onProof = roots.includes(branch) && method.strategy === 'exact' ? onProgress : undefined;
      const events = onProof && {
        onProgress: (done: number, total: number) => onProof({ stage: 'first-words', done, total }),
      };
      const move = yield* chooseMove(words, branch, { ...method, ...events });
      guess = words.keys[move.guess]!;
      games.proven &&= move.proven;
    }
    open.push(...fork(words, branch, guess, answers, games));
    onProgress?.({ stage: 'answers', done: games.paths.size, total: answers.size });
    yield;
  }
  return games;
}

export function harvest(
  words: WordIndex,
  position: Position,
  { answers }: Planting,
  { paths, proven }: Games,
  { aim, vocabulary }: Method,
): Tree {
  const spellPath = (word: number): string[] =>
    paths
      .get(word)!
      .slice(position.turns.length)
      .map((key) => spell(key, words.list));
  return {
    games: Array.from(answers, spellPath),
    quality: qualityOf(words.oddsOf(position), proven),
    aim,
    vocabulary,
  };
}
