<script setup lang="ts">
import type { ShowView } from '@raadgever/engine/show';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import type { Controls } from '../director/scene';
import HowToSheet from '../HowToSheet.vue';
import NextButton from './NextButton.vue';
import TeamCard from './TeamCard.vue';

defineProps<{ view: ShowView; controls: Controls | undefined }>();

const { t } = useI18n();
const howOpen = ref(false);
</script>

<template>
  <!-- The word and the puzzle are out of sight, so a pause gives no time to study them. -->
  <div class="show-stage">
    <div class="show-sight">
      <h2>{{ t('show.paused') }}</h2>
      <div class="cards">
        <TeamCard :view="view" :side="0" />
        <TeamCard :view="view" :side="1" />
      </div>
    </div>
    <div v-if="controls" class="show-controls for-keys">
      <NextButton :controls="controls" always>{{ t('show.resume') }}</NextButton>
      <AppButton @click="howOpen = true">{{ t('show.how.title') }}</AppButton>
      <AppButton @click="controls.leave">{{ t('show.stop') }}</AppButton>
    </div>
    <!-- Inside the studio the sheet would inherit its white text. -->
    <Teleport to="body"><HowToSheet v-model:open="howOpen" :rules="view.rules" /></Teleport>
  </div>
</template>

<style scoped>
h2 {
  font-size: var(--text-xl);
}

.cards {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-3);
  width: min(100%, 75dvh);
  padding-inline: var(--space-1);
}

.large h2 {
  font-size: 2.5rem;
}
</style>
