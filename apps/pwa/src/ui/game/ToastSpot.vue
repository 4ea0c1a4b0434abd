<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue';
import { toastSpot } from '@/services/toast';

// Puts messages over the end of a board that is away from the row in play, and so clear of the header and the keys.

defineProps<{
  /** The number of rows that have been played. */
  played: number;
}>();

const UPPER_ROWS = 3;

const spot = useTemplateRef('spot');
onMounted(() => (toastSpot.value = spot.value!));
onBeforeUnmount(() => {
  if (toastSpot.value === spot.value) toastSpot.value = undefined;
});
</script>

<template>
  <div ref="spot" class="toast-spot" :class="played < UPPER_ROWS ? 'below' : 'above'" />
</template>

<style scoped>
.toast-spot {
  position: absolute;
  z-index: 1;
  inset-inline: 0;
}

.above {
  top: 0;
}

.below {
  bottom: 0;
}
</style>
