<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import GameChip from '@/ui/controls/GameChip.vue';
import EditedWords from './EditedWords.vue';
import EditForm from './EditForm.vue';
import ListExport from './ListExport.vue';
import ListImport from './ListImport.vue';
import PastAnswers from './PastAnswers.vue';

const { t } = useI18n();
</script>

<template>
  <div class="page">
    <div class="row">
      <GameChip />
      <p class="muted">{{ t('words.intro') }}</p>
    </div>
    <EditForm />
    <EditedWords />
    <ListImport />
    <PastAnswers />
    <ListExport />
  </div>
</template>
