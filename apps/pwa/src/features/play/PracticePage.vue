<script setup lang="ts">
import { Shuffle } from '@lucide/vue';
import { shallowRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameChoice } from '@/services/game-choice';
import AppButton from '@/ui/controls/AppButton.vue';
import { openPractice } from './open-game';
import RoundLoader from './round/RoundLoader.vue';

const { t } = useI18n();
const choice = gameChoice.value;
// A visit from a link starts a new word, while a reload or Back returns to the game just finished.
const returning = history.state?.practised === true;
history.replaceState({ ...history.state, practised: true }, '');
const open = shallowRef(() => openPractice(choice, returning));

function playAnother(): void {
  open.value = () => openPractice(choice, false);
}
</script>

<template>
  <RoundLoader :open="open">
    <template #next>
      <AppButton :icon="Shuffle" block @click="playAnother">{{
        t('play.practice.another', choice.boards ?? 1)
      }}</AppButton>
    </template>
  </RoundLoader>
</template>
