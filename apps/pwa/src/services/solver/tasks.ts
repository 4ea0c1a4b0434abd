// What the page can ask of the worker, with `inWorker`. Only the worker imports this file.
import {
  createSolver,
  editList,
  exportList,
  findPuzzleWords,
  joinTiles,
  type ParsedList,
  parseList,
  type Puzzle,
  RaadgeverError,
  splitWord,
  type WordEntry,
  type WordList,
} from '@raadgever/engine';
import { type ListRules, loadDailyWords, loadList, loadPuzzleWords } from '@raadgever/engine/lists';
import { serveSolver } from '@raadgever/engine/worker';
import { keepingLatest, type ListSource } from './list-source';

// Reading one message blocks the page, so a list crosses in pieces that a slow phone reads within a frame.
const PIECE = 2000;

/** A browser remembers a failed import for the life of a worker, so only a new worker can try again. */
function askForRestart(error: unknown): never {
  const isFailedImport = error instanceof RaadgeverError && error.code === 'bad-list';
  throw isFailedImport ? new RaadgeverError('worker-failed', error.message) : error;
}

export const editedList = keepingLatest(async ({ rules, edits }) => {
  const list = await loadList(rules).catch(askForRestart);
  return edits.add.length + edits.remove.length === 0 ? list : editList(list, edits);
});

async function lookUp(source: ListSource, word: string): Promise<WordEntry | undefined> {
  const list = await editedList(source);
  try {
    const plain = joinTiles(splitWord(word, list), list);
    return list.entries.find((entry) => entry.word === plain);
  } catch (error) {
    if (error instanceof RaadgeverError) return undefined;
    throw error;
  }
}

/** Reads a list file, and keeps the words that the player's list does not hold yet. */
async function readNewWords(
  source: ListSource,
  file: Uint8Array,
): Promise<{ words: string[]; listed: number; skipped: ParsedList['skipped'] }> {
  const { list, skipped } = parseList(file, source.rules);
  const held = new Set((await editedList(source)).entries.map(({ word }) => word));
  const words = list.entries.map(({ word }) => word).filter((word) => !held.has(word));
  return { words, listed: list.entries.length - words.length, skipped };
}

async function listInPieces(
  source: ListSource,
  { onPiece }: { onPiece: (piece: readonly WordEntry[], from: number) => void },
): Promise<Omit<WordList, 'entries'>> {
  const { entries, ...head } = await editedList(source);
  for (let from = 0; from < entries.length; from += PIECE) onPiece(entries.slice(from, from + PIECE), from);
  return { ...head, book: undefined };
}

export const tasks = {
  ping: () => {},
  serveSolver: (source: ListSource, port: MessagePort) =>
    serveSolver(port, editedList(source).then(createSolver)),
  lookUp,
  listInPieces,
  dailyWords: (rules: ListRules) => loadDailyWords(rules).catch(askForRestart),
  commonPuzzleWords: async (length: number) =>
    (await loadPuzzleWords(length).catch(askForRestart)).entries.filter((entry) => entry.common),
  findPuzzleWords: async (length: number, puzzle: Puzzle) =>
    findPuzzleWords(await loadPuzzleWords(length).catch(askForRestart), puzzle),
  readNewWords,
  exportList: async (source: ListSource, ij: 'ij' | '{') => exportList(await editedList(source), ij),
};
