import {
  makeList,
  makeRules,
  type Rules,
  splitWord,
  joinTiles,
  type WordEntry,
  type WordList,
} from '@raadgever/engine';
import { listName, loadList } from '@raadgever/engine/lists';
import { hash } from '../packages/engine/src/model/hash.js';
import { solverFor } from '../packages/engine/src/solver/create-solver.js';
import { WordIndex } from '../packages/engine/src/words/word-index.js';
import type { Inputs } from './support/inputs.js';
import { printTable, type Row, timed } from './support/report.js';

/** Adds word-like entries, each the start of one word and the end of another, with the weight of the first. */
function enlarge(list: WordList, factor: number): WordList {
  const entries = new Map<string, WordEntry>(list.entries.map((entry) => [entry.word, entry]));
  const pick = (seed: string): WordEntry => list.entries[hash(seed) % list.entries.length]!;
  for (let draw = 0; entries.size < factor * list.entries.length; draw++) {
    const [head, tail, cut] = [pick(`head ${draw}`), pick(`tail ${draw}`), 2 + (draw % 2)];
    const word = joinTiles(
      [...splitWord(head.word, list).slice(0, cut), ...splitWord(tail.word, list).slice(cut)],
      list,
    );
    if (!entries.has(word)) entries.set(word, { ...head, word });
  }
  return makeList([...entries.values()], list);
}

/** A first move, and then the move after its worst result. */
async function measure(name: string, list: WordList, rules: Rules): Promise<Row> {
  const words = await WordIndex.open(list);
  const solver = solverFor(words);
  const game = { rules: { ...rules, firstTileGiven: false }, turns: [] };
  const start = performance.now();
  let hunch: number | undefined;
  const [{ suggestions }, opening] = await timed(() =>
    solver.suggest(game, { onAdvice: () => (hunch ??= performance.now() - start) }),
  );
  const guess = suggestions[0]!.word;
  const [worst] = await solver.groups(game, guess);
  const [, second] = await timed(() =>
    solver.suggest({ ...game, turns: [{ guess, result: worst!.result }] }),
  );
  return {
    list: name,
    words: list.entries.length,
    'first suggestion, ms': (hunch ?? opening).toFixed(0),
    'first move, ms': opening.toFixed(0),
    'largest group': worst!.words.length,
    'second move, ms': second.toFixed(0),
    'memory, MB': (words.kernel.memoryBytes / 1e6).toFixed(1),
  };
}

/** WebAssembly memory and time for every shipped list, and then for ever larger lists without a book. */
export async function run({ game }: Inputs): Promise<void> {
  const rows: Row[] = [];
  for (const preset of ['woordkraker', 'woordle', 'wordle'] as const) {
    for (const length of [4, 5, 6, 7, 8]) {
      const rules = makeRules(preset, { length });
      rows.push(await measure(listName(rules), await loadList(rules), rules));
    }
  }
  const rules = makeRules(game);
  for (const factor of [1, 3, 10]) {
    rows.push(
      await measure(`${listName(rules)} × ${factor}, no book`, enlarge(await loadList(rules), factor), rules),
    );
  }
  printTable(rows);
}
