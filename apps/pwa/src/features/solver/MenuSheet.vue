<script setup lang="ts">
import { BookA, Puzzle, RotateCcw } from '@lucide/vue';
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import AppSheet from '@/ui/controls/AppSheet.vue';
import LinkCard from '@/ui/controls/LinkCard.vue';
import { useSession } from './state/session';

const open = defineModel<boolean>('open', { required: true });

const { t } = useI18n();
const { actions } = useSession();

function restart(): void {
  open.value = false;
  actions.restart();
}
</script>

<template>
  <AppSheet v-model:open="open" :title="t('solver.menu.title')">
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
        <li v-for="tip in ['word', 'colour', 'edit', 'refused', 'ij', 'keys']" :key="tip">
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
