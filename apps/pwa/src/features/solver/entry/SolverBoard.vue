<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue';
import { later } from '@/services/later';
import { type Cell, cellsOfTurn, cellsOfTyping } from '@/ui/game/cells';
import GameBoard from '@/ui/game/GameBoard.vue';
import { useSession } from '../state/session';
import { board, game } from '../state/stored-board';

defineProps<{ flagged: readonly number[] }>();

const { row, actions, look, needsStart, searching, over } = useSession();
// A row that has not changed keeps its cells, so that it is not drawn again.
const played = computed<Cell[][]>((last) =>
  game.value.turns.map((turn, index) => {
    const [cells, before] = [cellsOfTurn(turn, game.value.rules), last?.[index]];
    return before && JSON.stringify(before) === JSON.stringify(cells) ? before : cells;
  }),
);
const rows = computed(() => {
  const { corrections = [] } = board.value;
  const all = played.value.map((cells, index) => {
    const draft = corrections[index];
    if (!draft) return cells;
    return cellsOfTyping(draft.tiles, cells.length).map((cell, at) => ({
      ...cell,
      mark: draft.marks[at] ?? '.',
    }));
  });
  if (row.index.value >= 0) all[row.index.value] = row.cells.value;
  return all;
});

// The end of a game frees space. A board that is large enough keeps its size, which spares restyling every tile.
const stage = useTemplateRef('stage');
const maxHeight = ref<string>();
watch(
  over,
  (ended) => {
    const height = stage.value?.getBoundingClientRect().height ?? 0;
    maxHeight.value = ended ? `max(${height}px, ${game.value.rules.maxGuesses} * 3.25rem)` : undefined;
  },
  { flush: 'sync' },
);

/** The browser spends half a frame on the tap itself, and would restyle the row within it too. */
function pick(position: number): void {
  if (!needsStart.value) later(() => actions.cycle(position));
}

/** A colour key goes to the tile that the player tabbed to. */
function followFocus({ target }: FocusEvent): void {
  if (target instanceof HTMLElement && target.matches('[data-position]:focus-visible')) {
    row.caret.value = Number(target.dataset.position);
  }
}
</script>

<template>
  <div ref="stage" class="stage" :class="{ searching }" @focusin="followFocus">
    <GameBoard
      :style="{ maxHeight }"
      :rows="rows"
      :length="game.rules.length"
      :row-count="game.rules.maxGuesses"
      :active="row.index.value"
      :caret="needsStart ? 0 : row.caret.value"
      :shake="actions.refusals.value"
      :look="look"
      :flagged="flagged"
      interactive
      @pick="pick"
      @edit="row.edit"
    />
  </div>
</template>

<style scoped>
.stage {
  --board-tile-min: 44px;
  --board-min-height: 0px;

  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: 0;
  contain: size layout;
}

/* A suggestion that may still improve is drawn more quietly. */
.searching :deep(.active) {
  --ghost: var(--text-muted);
}
</style>
