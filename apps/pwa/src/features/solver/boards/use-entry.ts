import { boardOf, type BoardsTurn, certainMarks, joinTiles, type Mark, openBoards } from '@raadgever/engine';
import { computed, type ComputedRef, type Ref, ref, watch } from 'vue';
import { type Cell, cellsOfTyping } from '@/ui/game/cells';
import { tilesOfText } from '@/ui/game/letters';
import type { GridDraft } from './grid';
import { boardsGame, changeEntry, grid, outcome } from './stored-grid';

export interface Spot {
  readonly board: number;
  readonly position: number;
}

/** The one guess that takes input, on every board that it is played on: the next, or one that is being corrected. */
export interface Entry {
  /** Its row, or -1 when the game is over. */
  readonly row: ComputedRef<number>;
  readonly editing: ComputedRef<boolean>;
  readonly draft: ComputedRef<GridDraft>;
  /** The boards that are open at its row. */
  readonly boards: ComputedRef<readonly number[]>;
  /** For each board. */
  readonly cells: ComputedRef<readonly Cell[][]>;
  /** Set once the row is full. Tiles without a colour count as grey. */
  readonly turn: ComputedRef<BoardsTurn | undefined>;
  /** Where the next colour of a key or a tapped square goes. */
  readonly caret: Ref<Spot | undefined>;
  setTiles(tiles: readonly string[], picked?: boolean): void;
  /** Changes the colours that the player gave on one board. Null takes one back. */
  setMarks(board: number, change: (marks: (Mark | null)[]) => (Mark | null)[]): void;
  /** Goes through the tiles of the open boards, in reading order and round again. */
  moveCaret(step: number): void;
}

export function useEntry(suggestion: () => string | undefined): Entry {
  const rules = computed(() => boardsGame.value.rules);
  const editing = computed(() => grid.value.correction !== undefined);
  const row = computed(
    () => grid.value.correction?.row ?? (outcome.value === 'playing' ? boardsGame.value.turns.length : -1),
  );
  const draft = computed(() => grid.value.correction ?? grid.value.draft);
  const before = computed(() => {
    const game = boardsGame.value;
    return row.value < 0 ? game : { ...game, turns: game.turns.slice(0, row.value) };
  });
  const boards = computed(() => openBoards(before.value));
  const caret = ref<Spot>();

  const suggested = computed(() =>
    draft.value.tiles.length === 0 && !editing.value ? suggestion() : undefined,
  );
  const tiles = computed(() =>
    suggested.value ? tilesOfText(suggested.value, rules.value) : draft.value.tiles,
  );
  const word = computed(() =>
    tiles.value.length === rules.value.length ? joinTiles(tiles.value, rules.value) : undefined,
  );
  const certain = computed(() =>
    Array.from({ length: before.value.boards }, (_, board) =>
      word.value && boards.value.includes(board)
        ? certainMarks(boardOf(before.value, board), word.value)
        : [],
    ),
  );
  const cells = computed(() =>
    certain.value.map((sure, board) =>
      cellsOfTyping(tiles.value, rules.value.length).map((cell, position) => ({
        ...cell,
        mark: draft.value.marks[board]?.[position] ?? sure[position] ?? undefined,
        ghost: suggested.value !== undefined,
      })),
    ),
  );
  const turn = computed(() => {
    const results = cells.value.map((own, board) =>
      boards.value.includes(board) ? own.map(({ mark }) => mark ?? '.').join('') : null,
    );
    return word.value === undefined ? undefined : { guess: word.value, results };
  });

  function setDraft(next: GridDraft): void {
    const [isCorrection, at] = [editing.value, row.value];
    changeEntry((old) =>
      isCorrection ? { ...old, correction: { ...next, row: at } } : { ...old, draft: next },
    );
  }

  watch([row, word], () => (caret.value = undefined), { flush: 'sync' });

  return {
    row,
    editing,
    draft,
    boards,
    cells,
    turn,
    caret,
    setTiles(next, picked = false) {
      // An earlier row keeps its colours: the game showed those, whatever was mistyped.
      const kept = editing.value ? Infinity : picked ? 0 : next.length;
      setDraft({ tiles: next, marks: draft.value.marks.map((marks) => marks.slice(0, kept)), picked });
    },
    // Colours pin the suggestion, so that no other word slides in under them.
    setMarks(changed, change) {
      const marks = cells.value.map((own, board) => {
        const given = own.map((_, position) => draft.value.marks[board]?.[position] ?? null);
        return board === changed ? change(given) : given;
      });
      setDraft({ tiles: tiles.value, marks, picked: draft.value.picked || suggested.value !== undefined });
    },
    moveCaret(step) {
      const spots = boards.value.flatMap((board) =>
        cells.value[board]!.map((_, position) => ({ board, position })),
      );
      const at = spots.findIndex(
        ({ board, position }) => board === caret.value?.board && position === caret.value.position,
      );
      caret.value = spots.at((at < 0 ? Math.min(step, 0) : at + step) % spots.length);
    },
  };
}
