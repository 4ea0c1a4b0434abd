<script setup lang="ts">
import type { Turn } from '@raadgever/engine';
import type { GameChoice } from '@/services/game-choice';
import { cellsOfTurn, lookOf } from '@/ui/game/cells';
import TileRow from '@/ui/game/TileRow.vue';

/** A coloured row, the word that follows it, and a remark under that word. */
defineProps<{ turn: Turn; choice: GameChoice; word: string; remark: string }>();
</script>

<template>
  <span class="result">
    <TileRow class="tiles" :cells="cellsOfTurn(turn, choice.rules)" :look="lookOf(choice)" />
    <span class="next">
      <strong>{{ word }}</strong>
      <span class="muted">{{ remark }}</span>
    </span>
  </span>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: minmax(0, 11rem) minmax(6.5rem, 1fr);
  align-items: center;
  gap: var(--space-3);
  width: 100%;
  min-height: var(--touch);
  text-align: start;
}

.next {
  display: flex;
  flex-direction: column;
  line-height: 1.2;
}

strong {
  text-transform: uppercase;
}
</style>
