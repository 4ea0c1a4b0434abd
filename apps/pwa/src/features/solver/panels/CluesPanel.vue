<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import CluePanel from '@/ui/clues/CluePanel.vue';
import { useSession } from '../state/session';
import { game } from '../state/stored-board';

const { t } = useI18n();
const session = useSession();
const { actions, look, needsStart } = session;
</script>

<template>
  <p v-if="needsStart" class="muted">{{ t('solver.card.start') }}</p>
  <CluePanel v-else :game="game" :live="session" :look="look" @pick="actions.pick" />
</template>
