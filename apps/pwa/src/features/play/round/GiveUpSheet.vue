<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import AppSheet from '@/ui/controls/AppSheet.vue';

defineProps<{ words: number }>();
const emit = defineEmits<{ confirm: []; close: [] }>();
const { t } = useI18n();
</script>

<template>
  <AppSheet open :title="t('play.giveUp.title')" @update:open="emit('close')">
    <p>{{ t('play.giveUp.text', words) }}</p>
    <template #footer>
      <AppButton @click="emit('close')">{{ t('play.giveUp.stay') }}</AppButton>
      <AppButton variant="danger" @click="emit('confirm')">{{ t('play.giveUp.confirm', words) }}</AppButton>
    </template>
  </AppSheet>
</template>
