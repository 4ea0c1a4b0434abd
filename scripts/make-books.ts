// Makes the opening books with the engine's own search: `npm run books`, or `npm run books -- nl-5 de`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { finish } from '../packages/engine/src/kernel/finish.js';
import { ROUGH, UNKNOWN } from '../packages/engine/src/kernel/types.js';
import { listName, loadList } from '../packages/engine/src/lists/index.js';
import { alphabetOf } from '../packages/engine/src/model/alphabet.js';
import { LIMITS } from '../packages/engine/src/model/limits.js';
import { parseGame } from '../packages/engine/src/model/position.js';
import { PRESETS } from '../packages/engine/src/model/rules.js';
import type { Rules, Vocabulary } from '../packages/engine/src/model/types.js';
import { bookEntry, bookHeader } from '../packages/engine/src/strategies/book.js';
import { choose } from '../packages/engine/src/strategies/choose.js';
import { Contest } from '../packages/engine/src/strategies/contest.js';
import { isPlain, type Node, nodeOf, pose } from '../packages/engine/src/strategies/node.js';
import type { Findings } from '../packages/engine/src/strategies/search.js';
import { WordIndex } from '../packages/engine/src/words/word-index.js';
import { boardOpeners } from './board-openers.js';

const FOLDER = new URL('../wordlists/books/', import.meta.url);
const WORDS_AN_OPENING = 5;
/** The lengths that the real games are played at get the most work. */
const EFFORT = { realLength: 8, otherLength: 1 };
const CONTESTANTS = { realLength: 24, otherLength: 10 };

interface Variant {
  readonly rules: Rules;
  readonly isReal: boolean;
  readonly goal: { readonly aim: 'balanced'; readonly vocabulary: Vocabulary };
}

function* variants(): Generator<Variant> {
  for (const preset of Object.values(PRESETS)) {
    for (let length: number = LIMITS.minLength; length <= LIMITS.maxLength; length++) {
      const isReal = preset.lengths.includes(length);
      // Elsewhere a search of all words starts from the familiar ones.
      const hasAll = length === preset.rules.length && !preset.rules.firstTileGiven;
      for (const vocabulary of hasAll ? (['familiar', 'all'] as const) : (['familiar'] as const)) {
        for (const maxGuesses of preset.maxGuesses) {
          for (const hard of [false, true])
            yield {
              rules: { ...preset.rules, length, maxGuesses, hard },
              isReal,
              goal: { aim: 'balanced', vocabulary },
            };
        }
      }
    }
  }
}

/** One width for all words, and a narrow one, as a review must weigh the player's opener just as deeply. */
function compareOpeners(words: WordIndex, node: Node, { rules, isReal, goal }: Variant): Findings {
  const { kernel } = words;
  const width = rules.hard ? 1 + Number(isReal) : isReal || rules.length < 7 ? 1 : ROUGH;
  pose(words, node, goal);
  kernel.forget();
  const ranking = finish(kernel.rank(4 * CONTESTANTS.realLength, UNKNOWN, true));
  const contestants = ranking.choices.slice(0, CONTESTANTS[isReal ? 'realLength' : 'otherLength']);
  const contest = new Contest(kernel, ranking, {});
  for (const { guess } of contestants) finish(contest.weigh(guess, UNKNOWN, width));
  return { lines: contest.standings.slice(0, WORDS_AN_OPENING), proven: false, onlySafe: false, width };
}

function* entriesOf(words: WordIndex, variant: Variant): Generator<string> {
  const { rules, isReal, goal } = variant;
  for (const start of rules.firstTileGiven ? alphabetOf(rules).tiles : [undefined]) {
    const node = nodeOf(words, parseGame({ rules, start, turns: [] }));
    if (isPlain(node, goal)) continue;
    const effort = EFFORT[isReal ? 'realLength' : 'otherLength'];
    const findings =
      start === undefined
        ? compareOpeners(words, node, variant)
        : finish(choose(words, node, { ...goal, strategy: 'best', effort, top: WORDS_AN_OPENING }));
    yield bookEntry(words, node, goal, findings);
  }
}

async function makeBook(name: string, games: readonly Variant[]): Promise<void> {
  const started = performance.now();
  const list = { ...(await loadList(games[0]!.rules)), book: undefined };
  const words = await WordIndex.open(list, { memoBytes: 2 ** 26 });
  const rows = games.flatMap((variant) => [...entriesOf(words, variant)]);
  const open = games.find(({ rules, isReal }) => isReal && !rules.firstTileGiven);
  if (open) rows.push(...boardOpeners(words, open.rules, WORDS_AN_OPENING));
  writeFileSync(new URL(`${name}.txt`, FOLDER), `${[bookHeader(words), ...rows].join('\n')}\n`);
  const proven = rows.filter((row) => row.includes(' proven ')).length;
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${name}: ${rows.length} openings, ${proven} proven, ${seconds} s`);
}

const all = [...variants()];
const known = [...new Set(all.map(({ rules }) => listName(rules)))];
const asked = process.argv.slice(2);
const isMeant = (name: string, argument: string): boolean =>
  name === argument || name.startsWith(`${argument}-`);
const unknown = asked.find((argument) => !known.some((name) => isMeant(name, argument)));
if (unknown) throw new Error(`There is no list or language ${unknown}. Choose from ${known.join(', ')}.`);
mkdirSync(FOLDER, { recursive: true });
for (const name of known) {
  if (asked.length > 0 && !asked.some((argument) => isMeant(name, argument))) continue;
  await makeBook(
    name,
    all.filter(({ rules }) => listName(rules) === name),
  );
}
