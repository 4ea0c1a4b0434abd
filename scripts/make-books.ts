// Makes the opening books with the engine's own search: `npm run books`, or `npm run books -- nl-5 en-5`.
import { mkdirSync, writeFileSync } from 'node:fs';
import { finish } from '../packages/engine/src/kernel/finish.js';
import { listName, loadList } from '../packages/engine/src/lists/index.js';
import { alphabetOf } from '../packages/engine/src/model/alphabet.js';
import { LIMITS } from '../packages/engine/src/model/limits.js';
import type { Position } from '../packages/engine/src/model/position.js';
import { PRESETS } from '../packages/engine/src/model/rules.js';
import { keyOfTile } from '../packages/engine/src/model/tiles.js';
import type { Rules } from '../packages/engine/src/model/types.js';
import { bookEntry, bookHeader } from '../packages/engine/src/strategies/book.js';
import { choose } from '../packages/engine/src/strategies/choose.js';
import { WordIndex } from '../packages/engine/src/words/word-index.js';
import { isPlain, nodeOf } from '../packages/engine/src/strategies/node.js';

const FOLDER = new URL('../wordlists/books/', import.meta.url);
const GOAL = { aim: 'balanced', vocabulary: 'familiar' } as const;
const WORDS_AN_OPENING = 5;
/** The lengths that the real games are played at get the most work. */
const EFFORT = { realLength: 4, otherLength: 1.5 };

interface Variant {
  readonly rules: Rules;
  readonly effort: number;
}

function* variants(): Generator<Variant> {
  for (const preset of Object.values(PRESETS)) {
    for (let length: number = LIMITS.minLength; length <= LIMITS.maxLength; length++) {
      const effort = preset.lengths.includes(length) ? EFFORT.realLength : EFFORT.otherLength;
      for (const maxGuesses of preset.maxGuesses) {
        for (const hard of [false, true])
          yield { rules: { ...preset.rules, length, maxGuesses, hard }, effort };
      }
    }
  }
}

function openings(rules: Rules): Position[] {
  const starts = rules.firstTileGiven
    ? Array.from(alphabetOf(rules).tiles, (_, tile) => keyOfTile(tile))
    : [undefined];
  return starts.map((start) => ({ rules, start, turns: [], known: [] }));
}

async function makeBook(name: string, games: readonly Variant[]): Promise<void> {
  const started = performance.now();
  const words = await WordIndex.open(
    { ...(await loadList(games[0]!.rules)), book: undefined },
    { memoBytes: 2 ** 27 },
  );
  const rows = [bookHeader(words)];
  for (const { rules, effort } of games) {
    for (const position of openings(rules)) {
      const node = nodeOf(words, position);
      if (isPlain(node, GOAL)) continue;
      const request = { ...GOAL, strategy: 'best', effort, top: WORDS_AN_OPENING } as const;
      rows.push(bookEntry(words, node, GOAL, finish(choose(words, node, request))));
    }
  }
  writeFileSync(new URL(`${name}.txt`, FOLDER), `${rows.join('\n')}\n`);
  const proven = rows.filter((row) => row.includes(' proven ')).length;
  const seconds = Math.round((performance.now() - started) / 1000);
  console.log(`${name}: ${rows.length - 1} openings, ${proven} proven, ${seconds} s`);
}

const all = [...variants()];
const known = [...new Set(all.map(({ rules }) => listName(rules)))];
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.some((other) => other === name));
if (unknown) throw new Error(`There is no list ${unknown}. Choose from ${known.join(', ')}.`);
mkdirSync(FOLDER, { recursive: true });
for (const name of wanted)
  await makeBook(
    name,
    all.filter(({ rules }) => listName(rules) === name),
  );
