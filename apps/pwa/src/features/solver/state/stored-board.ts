import { alphabetOf, type Game, type Rules } from '@raadgever/engine';
import { computed } from 'vue';
import { type GameChoice, gameChoice } from '@/services/game-choice';
import { newId, recordGame, removeGame } from '@/services/history';
import { type Board, checkGame, emptyBoard, statusOf } from './board';
import { solverBoards, type StoredBoard } from '../documents';
import { later } from '@/services/later';

/** The number of guesses is left out: it may change in the middle of a game. */
function keyOf(preset: string, rules: Rules): string {
  return [
    preset,
    rules.language,
    rules.length,
    rules.firstTileGiven,
    rules.hard,
    alphabetOf(rules).tiles,
  ].join();
}

function belongsTo({ preset, rules }: GameChoice): (board: StoredBoard) => boolean {
  return (board) => keyOf(board.preset, board.game.rules) === keyOf(preset, rules);
}

function boardOf(choice: GameChoice, boards = solverBoards.value): Board {
  const found = boards.find(belongsTo(choice));
  return found ? { ...found, game: { ...found.game, rules: choice.rules } } : emptyBoard(choice.rules);
}

export const board = computed(() => boardOf(gameChoice.value));

/** The same object for as long as the game is the same, so that a keystroke recomputes nothing of it. */
export const game = computed<Game>((last) =>
  last && JSON.stringify(last) === JSON.stringify(board.value.game) ? last : board.value.game,
);

export const status = computed(() => statusOf(game.value));

function store(choice: GameChoice, change: (board: Board) => Board): void {
  solverBoards.update((boards) => [
    ...boards.filter((other) => !belongsTo(choice)(other)),
    { ...change(boardOf(choice, boards)), preset: choice.preset },
  ]);
}

/** A finished game is in the history, and leaves it again when it is reopened. */
function updateHistory(choice: GameChoice): void {
  const { game, id, answer } = boardOf(choice);
  const outcome = statusOf(game);
  if (outcome === 'playing') {
    if (id === undefined) return;
    later(() => removeGame(id));
    return store(choice, (old) => ({ ...old, id: undefined }));
  }
  const won = outcome === 'won';
  const record = {
    id: id ?? newId(),
    kind: 'solved',
    preset: choice.preset,
    game,
    won,
    helped: true,
  } as const;
  later(() => recordGame({ ...record, answer: won ? game.turns.at(-1)?.guess : answer }));
  if (id === undefined) store(choice, (old) => ({ ...old, id: record.id }));
}

/** For changes to the row in play, which leave the game as it is. */
export function changeDraft(change: Partial<Pick<Board, 'draft' | 'pasted'>>): void {
  store(gameChoice.value, (old) => ({ ...old, ...change }));
}

/** Throws, and changes nothing, if the outcome breaks the rules. Returns a function that undoes the change. */
export function changeBoard(change: (board: Board) => Board): () => void {
  const [choice, before] = [gameChoice.value, board.value];
  checkGame(change(before).game);
  store(choice, change);
  updateHistory(choice);
  return () => {
    store(choice, ({ id }) => ({ ...before, id: before.id ?? id }));
    updateHistory(choice);
  };
}
