<script setup lang="ts">
import { splitWord } from '@raadgever/engine';
import { useI18n } from 'vue-i18n';
import type { Cell } from '@/ui/game/cells';
import TileRow from '@/ui/game/TileRow.vue';
import { SPELLING } from './documents';

defineProps<{
  words: readonly string[] | undefined;
  /** How many letters are still to be typed. */
  missing: number;
}>();

const { t } = useI18n();
const cellsOf = (word: string): Cell[] =>
  splitWord(word, { ...SPELLING, length: undefined }).map((tile) => ({ tile, mark: '!' }));
</script>

<template>
  <div class="result" role="status">
    <template v-if="words?.length">
      <h2>{{ t('puzzle.found', words.length) }}</h2>
      <TileRow
        v-for="word in words"
        :key="word"
        :cells="cellsOf(word)"
        look="lingo"
        role="img"
        :aria-label="word"
      />
    </template>
    <p v-else-if="missing > 0" class="muted">{{ t('puzzle.missing', missing) }}</p>
    <p v-else class="muted">{{ t(words ? 'puzzle.none' : 'common.loading') }}</p>
  </div>
</template>

<style scoped>
.result {
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  min-height: 3.5rem;
  text-align: center;
}
</style>
