<script setup lang="ts">
import { useI18n } from 'vue-i18n';
import { useRoute } from 'vue-router';
import { announcements } from '@/services/announce';
import { openSheets } from '@/services/sheets';
import { toasts, toastSpot } from '@/services/toast';
import AppToast from './AppToast.vue';

const { t } = useI18n();
const route = useRoute();
</script>

<template>
  <!-- An open sheet makes the rest of the page inert, so the messages move into it. -->
  <Teleport :to="openSheets.at(-1)?.element ?? toastSpot ?? 'body'">
    <section
      class="toasts"
      :class="openSheets.length === 0 && [route.path === '/' ? 'low' : 'under-header', { placed: toastSpot }]"
      aria-live="polite"
      :aria-label="t('nav.messages')"
    >
      <AppToast v-for="toast in toasts.filter(({ sticky }) => !sticky)" :key="toast.id" :toast="toast" />
    </section>
    <div id="announcements" class="visually-hidden" aria-live="polite">
      <p v-for="{ id, text } in announcements" :key="id">{{ text }}</p>
    </div>
  </Teleport>
</template>

<style scoped>
.toasts {
  position: fixed;
  z-index: 100;
  inset: calc(env(safe-area-inset-top) + var(--space-1)) var(--space-2) auto;
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: var(--space-1);
  pointer-events: none;
}

/* The way back stays within reach. */
.under-header {
  top: calc(env(safe-area-inset-top) + var(--header-height));
}

/* The solver needs its header and its keys all the time, and the navigation bar least. */
.low {
  inset-block: auto calc(env(safe-area-inset-bottom) + 2px);
}

@media (orientation: portrait) {
  /* The bar's icons would peep out around it. */
  .low:has(.toast) {
    inset: auto 0 0;
    justify-content: center;
    min-height: calc(env(safe-area-inset-bottom) + var(--nav-height));
    padding: 2px var(--space-2) calc(env(safe-area-inset-bottom) + 2px);
    background: var(--surface);
  }
}

.placed {
  position: static;
}

#announcements {
  top: 0;
}
</style>
