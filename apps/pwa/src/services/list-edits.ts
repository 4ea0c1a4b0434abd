import { joinTiles, LIMITS, type Prior, RaadgeverError, splitWord } from '@raadgever/engine';
import type { GameChoice } from './game-choice';
import { gameHistory } from './history';
import {
  listEdits,
  NO_EDITS,
  redo,
  type Side,
  SIDES,
  type StoredEdits,
  without,
  withSides,
} from './list-edits-document';
import { listKeyOf } from './list-key';
import { settings } from './settings';
import { type PlayerList, priorOf } from './solver/list-source';

/** All that makes a list and its advice the player's own. To change a part, spread the rest. */
export type ListEdits = StoredEdits & PlayerList;

export function storedEditsFor(choice: GameChoice): StoredEdits {
  return listEdits.value[listKeyOf(choice)] ?? NO_EDITS;
}

/** The answers of this game that the solver has helped to find. */
export function solvedAnswers(choice: GameChoice): string[] {
  const key = listKeyOf(choice);
  const answers = gameHistory.value
    .filter(({ kind, preset, game }) => kind === 'solved' && listKeyOf({ preset, rules: game.rules }) === key)
    .flatMap(({ answer, answers }) => answers ?? answer ?? []);
  return plainWords(choice, answers);
}

export function listEditsFor(choice: GameChoice): ListEdits {
  const edits = storedEditsFor(choice);
  const { aim, vocabulary } = settings.value;
  const past = edits.keepsPast ? [...new Set([...(edits.past ?? []), ...solvedAnswers(choice)])] : edits.past;
  return { ...edits, past, defaults: { aim, vocabulary } };
}

/** What the player knows of this game's answers. Solvers apply it to every game that has no `prior`. */
export function priorFor(choice: GameChoice): Prior {
  return priorOf(listEditsFor(choice));
}

/** Words in any spelling as the list writes them, without repeats. Throws at one that does not fit the game. */
export function plainWords({ rules }: GameChoice, words: readonly string[]): string[] {
  return [...new Set(words.map((word) => joinTiles(splitWord(word, rules), rules)))];
}

/** Takes plain words, and returns the function that undoes this change alone. */
export function changeEdits(choice: GameChoice, changes: Partial<StoredEdits>): () => void {
  const key = listKeyOf(choice);
  const before = storedEditsFor(choice);
  const changed = { ...before, ...changes };
  const after = withSides(changed, (side) => changed[side] ?? []);
  function apply(from: StoredEdits, to: StoredEdits): void {
    listEdits.update((games) => {
      const edits = redo(games[key] ?? NO_EDITS, from, to);
      if (SIDES.some((side) => (edits[side]?.length ?? 0) > LIMITS.words)) {
        throw new RaadgeverError('too-large', `A list holds at most ${LIMITS.words} words.`, {
          limit: LIMITS.words,
        });
      }
      return { ...games, [key]: edits };
    });
  }
  apply(before, after);
  return () => apply(after, before);
}

/** The changes that put plain words on one side. A word that is added is no longer removed. */
export function placing(edits: StoredEdits, side: Side, words: readonly string[]): Partial<StoredEdits> {
  const placed = { [side]: [...new Set([...(edits[side] ?? []), ...words])] };
  return side === 'add' ? { ...placed, remove: without(edits.remove, words) } : placed;
}

/** Takes words in any spelling, and returns the function that undoes this edit alone. */
export function addWords(choice: GameChoice, words: readonly string[]): () => void {
  return changeEdits(choice, placing(storedEditsFor(choice), 'add', plainWords(choice, words)));
}

export function removeWords(choice: GameChoice, words: readonly string[]): () => void {
  return changeEdits(choice, placing(storedEditsFor(choice), 'remove', plainWords(choice, words)));
}
