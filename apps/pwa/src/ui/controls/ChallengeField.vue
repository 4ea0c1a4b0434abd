<script setup lang="ts">
// On iOS a link opens in the browser, never in the installed app, which has other storage.
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRouter } from 'vue-router';
import WordForm from '@/ui/game/WordForm.vue';

const { t } = useI18n();
const router = useRouter();
const text = ref('');
const problem = ref('');

async function open(): Promise<void> {
  const path = /(?:#|%23)(\/play\/challenge\/[\w-]+)/.exec(text.value)?.[1];
  problem.value = path ? '' : t('challengeField.noLink');
  if (path) await router.push(path);
}
</script>

<template>
  <div class="stack">
    <p class="muted">{{ t('challengeField.about') }}</p>
    <WordForm
      v-model="text"
      :label="t('challengeField.label')"
      :action="t('challengeField.open')"
      :problem="problem"
      @submit="open"
    />
  </div>
</template>
