import type { Rules, WordEntry, WordList } from '@raadgever/engine';
import { markRaw } from 'vue';
import { inWorker } from './host';
import { keepingLatest, type PlayerList, sourceOf } from './list-source';

const fetchList = keepingLatest(async (source): Promise<WordList> => {
  const entries: WordEntry[] = [];
  const head = await inWorker('listInPieces', source, {
    onPiece: (piece, from) => void entries.splice(from, piece.length, ...piece),
  });
  return markRaw({ ...head, entries: markRaw(entries) });
});

/** The whole list with the player's edits. It has no opening book: that stays with the solvers. */
export function loadWords(rules: Rules, edits?: PlayerList): Promise<WordList> {
  return fetchList(sourceOf(rules, edits));
}

/** What the list says of a word in any accepted spelling. Text that is no word has no entry. */
export function lookUpWord(rules: Rules, word: string, edits?: PlayerList): Promise<WordEntry | undefined> {
  return inWorker('lookUp', sourceOf(rules, edits), word);
}
