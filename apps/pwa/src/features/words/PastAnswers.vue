<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameChoice } from '@/services/game-choice';
import { changeEdits, solvedAnswers, storedEditsFor } from '@/services/list-edits';
import AppSwitch from '@/ui/controls/AppSwitch.vue';

const { t, n } = useI18n();
const keeps = computed({
  get: () => storedEditsFor(gameChoice.value).keepsPast ?? false,
  set: (keepsPast) => changeEdits(gameChoice.value, { keepsPast }),
});
const count = computed(() => solvedAnswers(gameChoice.value).length);
</script>

<template>
  <section class="card">
    <AppSwitch
      v-model="keeps"
      :label="t('words.keepPast')"
      :hint="`${t('words.keepPastHint')} ${t('words.solvedSoFar', { count: n(count) }, count)}`"
    />
  </section>
</template>
