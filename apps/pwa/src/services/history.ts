import {
  boardOf,
  type BoardsGame,
  boardsOutcome,
  checkBoardsGame,
  oneBoard,
  openBoards,
  splitWord,
} from '@raadgever/engine';
import * as v from 'valibot';
import { newId } from './id';
import { answersOf } from './rows';
import { daySchema, gameSchema, passes, presetSchema } from './schemas';
import { defineDocument, mergeByKey } from './storage';

const LAST_DATE = 8.64e15;
const score = v.pipe(v.number(), v.minValue(0), v.maxValue(99));

/** From the most telling to the least: a turn has the first kind that fits it. */
export const MISTAKE_KINDS = ['missed-word', 'gamble', 'ignored-clues', 'weak'] as const;

const mistakeSchema = v.object({
  /** Counts from 0. */
  turn: v.pipe(v.number(), v.integer(), v.minValue(0)),
  kind: v.picklist(MISTAKE_KINDS),
});

const boardsSchema = v.pipe(
  v.custom<BoardsGame>((game) => passes(() => checkBoardsGame(game as BoardsGame))),
  v.transform((game): BoardsGame => {
    const { rules, boards, turns } = checkBoardsGame(game);
    return { rules, boards, turns };
  }),
);

const recordSchema = v.pipe(
  v.object({
    id: v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000)),
    /** When the game ended, in milliseconds since 1970. */
    time: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_DATE)),
    kind: v.picklist(['solved', 'practice', 'daily', 'challenge', 'typed-in']),
    preset: presetSchema,
    /** Of several boards, the one that stayed open longest: it has every guess, and ends as the game does. */
    game: gameSchema,
    answer: v.optional(v.string()),
    boards: v.optional(boardsSchema),
    /** One for each of several boards. */
    answers: v.optional(v.array(v.string())),
    won: v.boolean(),
    helped: v.boolean(),
    /** The first row was given, not chosen. */
    firstGuessGiven: v.optional(v.boolean()),
    /** The local date of a daily word. */
    day: v.optional(daySchema),
    /** The means over the game's turns. */
    review: v.optional(v.object({ skill: score, luck: score })),
    /** Absent until the coach has been through the game. */
    mistakes: v.optional(v.array(mistakeSchema)),
  }),
  v.check(({ answer, answers = [], game }) =>
    [answer ?? [], answers].flat().every((word) => passes(() => splitWord(word, game.rules))),
  ),
  v.check(({ game, mistakes = [] }) => mistakes.every(({ turn }) => turn < game.turns.length)),
  v.check(({ boards, answers }) => answers === undefined || answers.length === boards?.boards),
);

export type GameRecord = Readonly<v.InferOutput<typeof recordSchema>>;
type NewRecord = Omit<GameRecord, 'id' | 'time'> & Partial<Pick<GameRecord, 'id' | 'time'>>;
export type ReviewSummary = NonNullable<GameRecord['review']>;

function mergeRecords(here: readonly GameRecord[], other: readonly GameRecord[]): GameRecord[] {
  return mergeByKey(here, other, ({ id }) => id).sort((a, b) => a.time - b.time);
}

/** Finished games, oldest first. */
export const gameHistory = defineDocument<readonly GameRecord[]>({
  name: 'history',
  version: 3,
  schema: v.array(recordSchema),
  initial: () => [],
  // Each version only adds: 2 further games, rules and boards, and 3 the mistakes.
  migrate: (data) => data,
  merge: mergeRecords,
  // A review there does not bring back a game that was removed here.
  follow(here, { before, after }) {
    const known = new Set(before.map(({ id }) => id));
    return mergeRecords(
      here,
      after.filter(({ id }) => !known.has(id)),
    );
  },
  holds: (records) => ({ finishedGames: records.length }),
  checkedOnWrite: true,
  salvage: (data) => (data as unknown[]).filter((record) => v.is(recordSchema, record)) as GameRecord[],
});

export function findGame(id: string): GameRecord | undefined {
  return gameHistory.value.find((record) => record.id === id);
}

/** Adds a finished game, or replaces the one with the same id. Returns the id. */
export function recordGame(game: NewRecord): string {
  const record = v.parse(recordSchema, { ...game, id: game.id ?? newId(), time: game.time ?? Date.now() });
  gameHistory.update((records) =>
    [...records.filter(({ id }) => id !== record.id), record].sort((a, b) => a.time - b.time),
  );
  return record.id;
}

type BoardsRecord = Omit<NewRecord, 'game' | 'won' | 'answer' | 'boards' | 'answers'> & {
  readonly boards: BoardsGame;
  /** By board. Only those of the boards that were not solved are needed. */
  readonly answers?: readonly (string | null)[] | undefined;
};

/** The same for a game of any number of boards. Its answers are kept once all of them are known. */
export function recordBoardsGame({ boards, answers: named, ...facts }: BoardsRecord): string {
  const last = openBoards(boards)[0] ?? boards.turns.at(-1)!.results.findIndex(Boolean);
  const answers = answersOf(boards, named).filter((word) => word !== null);
  const several = { boards, ...(answers.length === boards.boards && { answers }) };
  return recordGame({
    ...facts,
    ...(boards.boards > 1 ? several : { answer: answers[0] }),
    game: boardOf(boards, last),
    won: boardsOutcome(boards) === 'won',
  });
}

/** The record with these very rows. A picture that has them shows that game, and not one more. */
export function findTwin(game: BoardsGame): GameRecord | undefined {
  const rowsOf = ({ turns }: BoardsGame): string =>
    turns.map(({ guess, results }) => [guess, results]).join();
  const rows = rowsOf(game);
  return gameHistory.value.findLast((record) => rowsOf(record.boards ?? oneBoard(record.game)) === rows);
}

export function setReview(id: string, found: Pick<GameRecord, 'review' | 'mistakes'>): void {
  gameHistory.update((records) =>
    records.map((record) => (record.id === id ? v.parse(recordSchema, { ...record, ...found }) : record)),
  );
}

/** Returns the function that puts the game back. */
export function removeGame(id: string): () => void {
  const removed = findGame(id);
  gameHistory.update((records) => records.filter((record) => record.id !== id));
  return () => void (removed && recordGame(removed));
}

export { newId };
