<script setup lang="ts">
import { Check, Pencil } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import IconButton from '@/ui/controls/IconButton.vue';
import PicturePart from '@/ui/picture/PicturePart.vue';
import { confirmRow, type UnsureRow } from './unsure';

const { rows, editing = undefined } = defineProps<{
  /** At least one. */
  rows: readonly UnsureRow[];
  /** The row that is open for correction. */
  editing?: number;
  hasBoards?: boolean;
}>();
const emit = defineEmits<{ edit: [row: number, board: number] }>();
const { t } = useI18n();
const shown = computed(() => rows.find(({ row }) => row === editing) ?? rows[0]!);
</script>

<template>
  <section class="unsure" role="status">
    <p>
      <strong>{{
        t(hasBoards ? 'picture.checkOnBoard' : 'picture.check', {
          row: shown.row + 1,
          board: shown.board + 1,
        })
      }}</strong>
      <span v-if="rows.length > 1" class="muted">{{ t('picture.more', rows.length - 1) }}</span>
    </p>
    <PicturePart class="part" :part="shown.part" :row="shown.row" />
    <IconButton
      class="correct"
      :icon="Pencil"
      :label="t('picture.correct')"
      :disabled="editing === shown.row"
      @click="emit('edit', shown.row, shown.board)"
    />
    <IconButton class="right" :icon="Check" :label="t('picture.right')" @click="confirmRow(shown)" />
  </section>
</template>

<style scoped>
.unsure {
  display: grid;
  grid-template: 'question correct right' 'part correct right' / minmax(0, 1fr) auto auto;
  align-items: center;
  padding: 2px var(--space-1) var(--space-1) var(--space-2);
  background: var(--warning-soft);
  border: 2px dashed var(--warning);
  border-radius: var(--radius-md);
}

p {
  display: flex;
  grid-area: question;
  flex-wrap: wrap;
  column-gap: var(--space-2);
  font-size: var(--text-sm);
}

.part {
  grid-area: part;
  height: clamp(28px, 5.5dvh, 52px);
}

.correct {
  grid-area: correct;
}

.right {
  grid-area: right;
}
</style>
