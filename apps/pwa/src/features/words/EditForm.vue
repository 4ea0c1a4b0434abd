<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import { gameChoice } from '@/services/game-choice';
import { listEditsFor, placing, plainWords, storedEditsFor } from '@/services/list-edits';
import { loadWords } from '@/services/solver';
import { showToast } from '@/services/toast';
import AppButton from '@/ui/controls/AppButton.vue';
import WordForm from '@/ui/game/WordForm.vue';
import { changeChecked } from './edit';

const { t } = useI18n();
const text = ref('');
const problem = ref('');

async function findUnlisted(words: readonly string[]): Promise<string | undefined> {
  const { entries } = await loadWords(gameChoice.value.rules, listEditsFor(gameChoice.value));
  const listed = new Set(entries.map(({ word }) => word));
  return words.find((word) => !listed.has(word));
}

/** All the typed words or none: after a refusal the text stays, to be corrected. */
async function apply(side: 'add' | 'remove' | 'past'): Promise<void> {
  const choice = gameChoice.value;
  try {
    const typed = text.value.split(/[\s,;]+/).filter(Boolean);
    const words = plainWords(choice, typed);
    if (words.length === 0) return;
    const unlisted = side === 'remove' && (await findUnlisted(words));
    problem.value = unlisted ? t('errorDetails.not-in-list', { word: unlisted.toUpperCase() }) : '';
    if (unlisted) return;
    const undo = await changeChecked(choice, placing(storedEditsFor(choice), side, words));
    showToast(t(`words.done.${side}`, { word: words[0]?.toUpperCase(), count: words.length }, words.length), {
      undo,
    });
    text.value = '';
  } catch (error) {
    problem.value = describeError(error);
  }
}
</script>

<template>
  <WordForm
    v-model="text"
    class="edit-form"
    :label="t('words.field')"
    :action="t('words.add')"
    :problem="problem"
    @submit="apply('add')"
  >
    <AppButton @click="apply('remove')">{{ t('words.remove') }}</AppButton>
    <AppButton class="past" variant="ghost" size="sm" @click="apply('past')">{{
      t('words.wasAnswer')
    }}</AppButton>
  </WordForm>
</template>

<style scoped>
.edit-form :deep(.field) {
  flex-basis: 100%;
  margin-bottom: var(--space-2);
}

.edit-form :deep(.button) {
  flex: 1;
}

.edit-form .button.past {
  flex-basis: 100%;
  margin-top: var(--space-1);
}
</style>
