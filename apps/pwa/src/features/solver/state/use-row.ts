import { certainMarks, joinTiles, type Mark, splitWord } from '@raadgever/engine';
import { computed, type ComputedRef, type Ref, ref, watch } from 'vue';
import { type Cell, cellsOfTyping, tilesByPosition } from '@/ui/game/cells';
import { tilesOfText } from '@/ui/game/letters';
import { type Draft, dropCorrections, openRow } from './board';
import { placeResults } from '../entry/read-paste';
import { board, changeDraft, changeInput, game, status } from './stored-board';

/** The one row that takes input: the next guess, or an earlier row that is opened to be edited. */
export interface Row {
  /** Its place on the board, or -1 when the game is over. */
  readonly index: ComputedRef<number>;
  readonly editing: ComputedRef<boolean>;
  readonly draft: Readonly<Ref<Draft>>;
  readonly cells: ComputedRef<Cell[]>;
  /** Set once the row is full. */
  readonly word: ComputedRef<string | undefined>;
  /** Tiles without a colour count as grey. */
  readonly result: ComputedRef<string>;
  /** Where the next colour of a key or a tapped square goes, or -1 before the first. */
  readonly caret: Ref<number>;
  pick(word: string): void;
  /** Replaces the letters. An earlier row keeps its colours: the game showed those, whatever was mistyped. */
  setTiles(tiles: readonly string[], picked?: boolean): void;
  /** Returns false while the row is not full. */
  paint(position: number, mark: Mark): boolean;
  paste(results: readonly string[]): void;
  edit(index: number): void;
  /** Drops every correction that is not saved. */
  stopEditing(): void;
}

export function useRow(suggestion: () => string | undefined): Row {
  const opened = computed(() => board.value.editing);
  const editing = computed(() => opened.value !== undefined);
  const caret = ref(-1);
  const index = computed(() => opened.value ?? (status.value === 'playing' ? game.value.turns.length : -1));
  const draft = computed<Draft>({
    get: () => board.value.corrections?.[opened.value ?? -1] ?? board.value.draft,
    set(next) {
      const row = opened.value;
      if (row !== undefined) changeInput((old) => openRow(old, row, next));
      else changeDraft({ draft: next });
    },
  });

  const suggested = computed(() =>
    draft.value.tiles.length === 0 && !editing.value ? suggestion() : undefined,
  );
  const tiles = computed(() =>
    suggested.value ? tilesOfText(suggested.value, game.value.rules) : draft.value.tiles,
  );
  const word = computed(() => {
    const { rules } = game.value;
    return tiles.value.length === rules.length ? joinTiles(tiles.value, rules) : undefined;
  });
  const certain = computed(() => {
    const before = { ...game.value, turns: game.value.turns.slice(0, index.value) };
    return word.value ? certainMarks(before, word.value) : [];
  });
  const bonuses = computed(() => tilesByPosition(game.value.known ?? [], game.value.rules.length));
  const hints = computed(() => bonuses.value.map((tile, at) => (at === 0 && game.value.start) || tile));
  const cells = computed(() =>
    cellsOfTyping(tiles.value, game.value.rules.length, hints.value).map((cell, position) => {
      const pasted = board.value.pasted[index.value]?.[position] as Mark | undefined;
      const mark = draft.value.marks[position] ?? pasted ?? certain.value[position] ?? undefined;
      const bonus = editing.value ? undefined : bonuses.value[position];
      return { ...cell, mark, bonus, ghost: cell.ghost || suggested.value !== undefined };
    }),
  );

  /** Colours pin the suggestion, so that a better one does not slide in under them. */
  function setMarks(marks: Draft['marks']): void {
    draft.value = { tiles: tiles.value, marks, picked: draft.value.picked || suggested.value !== undefined };
  }

  function paint(position: number, mark: Mark): boolean {
    if (!word.value) return false;
    setMarks(tiles.value.map((_, at) => (at === position ? mark : (draft.value.marks[at] ?? null))));
    return true;
  }

  function paste(results: readonly string[]): void {
    const pasted = placeResults(results, index.value);
    if (editing.value) return setMarks([...(pasted[index.value] ?? '')] as Mark[]);
    setMarks([]);
    changeDraft({ pasted });
  }

  function setTiles(next: readonly string[], picked = false): void {
    const { marks } = draft.value;
    draft.value = {
      tiles: next,
      marks: editing.value ? marks : marks.slice(0, picked ? 0 : next.length),
      picked,
    };
  }

  watch([index, word], () => (caret.value = -1));

  return {
    index,
    draft,
    cells,
    word,
    caret,
    paint,
    paste,
    editing,
    edit: (row) => changeInput((old) => openRow(old, row)),
    stopEditing: () => changeInput(dropCorrections),
    result: computed(() => cells.value.map(({ mark }) => mark ?? '.').join('')),
    setTiles,
    pick: (picked) => setTiles(splitWord(picked, game.value.rules), true),
  };
}
