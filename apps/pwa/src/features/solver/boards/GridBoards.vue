<script setup lang="ts">
import { Check } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { UnsureRow } from '../picture/unsure';
import { winningRow } from './grid';
import OpenBoard from './OpenBoard.vue';
import { useGridSession } from './session';
import { boardsGame } from './stored-grid';

defineProps<{ unsure: readonly UnsureRow[] }>();

const { t } = useI18n();
const { entry, actions } = useGridSession();
const folded = computed(() =>
  Array.from({ length: boardsGame.value.boards }, (_, board) => board)
    .filter((board) => !entry.boards.value.includes(board))
    .map((board) => ({ board, row: winningRow(boardsGame.value, board) })),
);
</script>

<template>
  <div class="boards" :class="{ long: boardsGame.rules.length > 6, ended: entry.boards.value.length === 0 }">
    <ul v-if="folded.length > 0" :aria-label="t('solver.boards.solved')">
      <li v-for="{ board, row } in folded" :key="board">
        <button
          type="button"
          :title="t('game.editRow', { row: row + 1 })"
          :data-solved="board"
          @click="actions.open(row)"
        >
          <Check :size="14" aria-hidden="true" />
          <span :aria-label="t('game.boards.name', { number: board + 1 })">{{ board + 1 }}</span>
          <b>{{ boardsGame.turns[row]!.guess }}</b>
        </button>
      </li>
    </ul>
    <div v-if="entry.boards.value.length > 0" class="open" :style="{ '--lines': boardsGame.turns.length }">
      <OpenBoard
        v-for="board in entry.boards.value"
        :key="board"
        :board="board"
        :flagged="unsure.filter((each) => each.board === board).map(({ row }) => row)"
      />
    </div>
  </div>
</template>

<style scoped>
.boards {
  display: flex;
  flex-direction: column;
  gap: 4px;
  min-height: 0;
  overflow: hidden auto;
  overscroll-behavior: contain;
  scrollbar-width: thin;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  margin: 0;
  padding: 0;
  list-style: none;
}

li button {
  display: flex;
  align-items: center;
  gap: 0.3em;
  min-height: 26px;
  padding-inline: 6px 8px;
  border-radius: var(--radius-md);
  background: var(--success-soft);
  color: var(--success);
  font-size: var(--text-xs);
}

li b {
  letter-spacing: 0.04em;
  text-transform: uppercase;
}

.ended ul {
  justify-content: center;
  gap: var(--space-2);
  margin-block: auto;
}

.ended li button {
  min-height: 44px;
  padding-inline: var(--space-3);
  font-size: var(--text-lg);
}

/* Two abreast, as in the games themselves. A board that is short of height shows its last rows. */
.open {
  display: grid;
  flex: 1;
  grid-auto-rows: minmax(calc(72px + min(var(--lines), 1) * 22px), 1fr);
  grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
  gap: 4px;
}

/* Half a phone is too narrow to tap seven tiles. */
@media (max-width: 28rem) {
  .long .open {
    grid-template-columns: minmax(0, 1fr);
  }
}
</style>
