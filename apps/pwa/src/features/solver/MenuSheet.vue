<script setup lang="ts">
import { BookA, Flag, ImageUp, Puzzle, RotateCcw, Zap } from '@lucide/vue';
import { alphabetOf } from '@raadgever/engine';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameChoice } from '@/services/game-choice';
import AppButton from '@/ui/controls/AppButton.vue';
import AppSheet from '@/ui/controls/AppSheet.vue';
import LinkCard from '@/ui/controls/LinkCard.vue';
import { usePictures } from './picture/use-pictures';

const { canStop = false } = defineProps<{ canStop?: boolean }>();
const open = defineModel<boolean>('open', { required: true });
const emit = defineEmits<{ restart: []; stop: [] }>();

const { t } = useI18n();
const pictures = usePictures();

const tips = computed(() => {
  const hasJoinedTile = alphabetOf(gameChoice.value.rules).tiles.some((tile) => tile.length > 1);
  return ['word', 'clues', 'colour', 'edit', 'refused', ...(hasJoinedTile ? ['joined'] : []), 'keys'];
});

function restart(): void {
  open.value = false;
  emit('restart');
}

function pickPicture(): void {
  open.value = false;
  pictures.pick();
}

function stop(): void {
  open.value = false;
  emit('stop');
}
</script>

<template>
  <AppSheet v-model:open="open" :title="t('solver.menu.title')">
    <LinkCard
      v-if="canStop"
      :icon="Flag"
      :title="t('solver.menu.stop')"
      :text="t('solver.menu.stopText')"
      @click="stop"
    />
    <LinkCard :icon="ImageUp" :title="t('picture.title')" :text="t('picture.text')" @click="pickPicture" />
    <LinkCard to="/find" :icon="Zap" :title="t('solver.find.title')" :text="t('solver.menu.findText')" />
    <LinkCard to="/words" :icon="BookA" :title="t('solver.menu.words')" :text="t('solver.menu.wordsText')" />
    <LinkCard
      to="/puzzle"
      :icon="Puzzle"
      :title="t('solver.menu.puzzle')"
      :text="t('solver.menu.puzzleText')"
    />
    <details class="card">
      <summary>{{ t('solver.intro.title') }}</summary>
      <ul>
        <li v-for="tip in tips" :key="tip">
          {{ t(`solver.help.${tip}`) }}
        </li>
      </ul>
    </details>
    <template #footer>
      <AppButton variant="primary" block :icon="RotateCcw" @click="restart">{{
        t('solver.menu.restart')
      }}</AppButton>
    </template>
  </AppSheet>
</template>

<style scoped>
summary {
  font-weight: 800;
  cursor: pointer;
}

ul {
  display: grid;
  gap: var(--space-2);
  margin: var(--space-3) 0 0;
  padding-inline-start: var(--space-4);
  font-size: var(--text-sm);
}
</style>
