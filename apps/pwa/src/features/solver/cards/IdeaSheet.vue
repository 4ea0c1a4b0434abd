<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import IdeaCheck from '@/ui/clues/IdeaCheck.vue';
import AppSheet from '@/ui/controls/AppSheet.vue';
import { useSession } from '../state/session';
import { game } from '../state/stored-board';

const open = defineModel<boolean>('open', { required: true });

const { t } = useI18n();
const { row, actions, solver, searching } = useSession();

function use(word: string): void {
  open.value = false;
  actions.pick(word);
}
</script>

<template>
  <AppSheet v-model:open="open" :title="t('clues.idea.title')">
    <IdeaCheck :game="game" :solver="solver" :waiting="searching" :first="row.word.value" @pick="use" />
  </AppSheet>
</template>
