<script setup lang="ts">
import { Download, Smartphone } from '@lucide/vue';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { downloadFile } from '@/services/files';
import { gameChoice } from '@/services/game-choice';
import { listEditsFor } from '@/services/list-edits';
import { inWorker, sourceOf } from '@/services/solver';
import AppButton from '@/ui/controls/AppButton.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import { downloadEdits } from './edits-file';

const SPELLINGS = (['ij', '{'] as const).map((value) => ({ value, label: `${value} (${value}zer)` }));

const { t } = useI18n();
const ijAs = ref<'ij' | '{'>('ij');

async function downloadWords(): Promise<void> {
  const { preset, rules } = gameChoice.value;
  const text = await inWorker('exportList', sourceOf(rules, listEditsFor(gameChoice.value)), ijAs.value);
  downloadFile(`raadgever-${preset}-${rules.length}.txt`, text);
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t('words.export') }}</h2>
    <p class="muted">{{ t('words.transferText') }}</p>
    <AppButton :icon="Smartphone" @click="downloadEdits(gameChoice)">{{ t('words.transfer') }}</AppButton>
    <p class="muted">{{ t('words.exportText') }}</p>
    <SegmentedControl
      v-if="gameChoice.rules.ij"
      v-model="ijAs"
      :label="t('words.ijAs')"
      :options="SPELLINGS"
    />
    <AppButton :icon="Download" @click="downloadWords">{{ t('words.download') }}</AppButton>
  </section>
</template>
