<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { toasts } from '@/services/toast';
import AppToast from './AppToast.vue';

const { t } = useI18n();
</script>

<template>
  <!-- A message that stays takes room of its own, so that it covers nothing. -->
  <section class="notices" aria-live="polite" :aria-label="t('nav.notices')">
    <AppToast v-for="toast in toasts.filter(({ sticky }) => sticky)" :key="toast.id" :toast="toast" />
  </section>
</template>

<style scoped>
.notices {
  display: grid;
  grid-area: notices;
  justify-items: center;
  max-height: 35vh;
  overflow-y: auto;
  padding-inline: var(--space-2);
}

.toast {
  margin-block: var(--space-1);
  box-shadow: none;
}
</style>
