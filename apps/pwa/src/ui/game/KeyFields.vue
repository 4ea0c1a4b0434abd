<script setup lang="ts">
import type { Mark } from '@raadgever/engine';
import { MARK_NAMES } from './cells';

defineProps<{
  /** A key's colour on each board: none where it has not been played, or the board is solved. */
  marks: readonly (Mark | undefined)[];
}>();
</script>

<template>
  <span class="fields" :style="{ '--pairs': marks.length / 2 }" aria-hidden="true">
    <span v-for="(mark, board) in marks" :key="board" :class="mark && MARK_NAMES[mark]" />
  </span>
</template>

<style scoped>
/* Two abreast, as the boards stand. A block, a pill and a line differ without colour too. */
.fields {
  display: grid;
  grid-auto-rows: minmax(0, 1fr);
  grid-template-columns: 1fr 1fr;
  gap: 1px;
  width: calc(100% - 4px);
  height: calc(6px + var(--pairs) * 3.5px);
  margin-bottom: 3px;
}

.right {
  background: var(--mark-right);
  box-shadow: inset 0 0 0 0.5px var(--mark-right-text);
}

.elsewhere {
  border-radius: var(--radius-full);
  background: var(--mark-elsewhere);
  box-shadow: inset 0 0 0 0.5px var(--mark-elsewhere-text);
}

.absent {
  align-self: center;
  height: 1px;
  margin-inline: 25%;
  background: currentcolor;
}
</style>
