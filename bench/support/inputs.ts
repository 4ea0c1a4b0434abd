import { readFileSync } from 'node:fs';
import {
  makeList,
  makeRules,
  parseList,
  type PresetName,
  type Rules,
  type WordList,
} from '@raadgever/engine';
import { loadDailyWords, loadList } from '@raadgever/engine/lists';

export interface Inputs {
  readonly game: PresetName;
  readonly guesses?: string;
  readonly answers?: string;
  readonly secrets?: string;
  readonly peer?: string;
  readonly baseline?: string;
  readonly proof?: readonly string[];
  readonly first: string;
}

function readList(path: string, game: PresetName): WordList {
  return parseList(readFileSync(path), { ij: makeRules(game).ij }).list;
}

/** The lists that were passed by path, as the command combines them. */
export function givenList({ game, guesses, answers }: Inputs): WordList | undefined {
  if (answers === undefined) return guesses === undefined ? undefined : readList(guesses, game);
  const list = readList(answers, game);
  const others = guesses === undefined ? [] : readList(guesses, game).entries;
  return makeList([...list.entries, ...others.map(({ word }) => ({ word, weight: 0 }))], list);
}

/** The playable words of `--secrets` if they have this length, or else the daily words. */
export async function secretsFor(rules: Rules, { game, secrets }: Inputs): Promise<string[]> {
  const given = secrets === undefined ? undefined : readList(secrets, game);
  const words =
    given?.length === rules.length ? given.entries.map(({ word }) => word) : await loadDailyWords(rules);
  const playable = new Set((await loadList(rules)).entries.map(({ word }) => word));
  return words.filter((word) => playable.has(word));
}
