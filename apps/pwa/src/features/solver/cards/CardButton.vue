<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button type="button" class="card-button">
    <component :is="icon" :size="18" aria-hidden="true" />
    {{ label }}
  </button>
</template>

<style scoped>
.card-button {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  min-width: 48px;
  min-height: 42px;
  margin-left: 4px;
  padding: 0 5px;
  border-radius: var(--radius-sm);
  background: color-mix(in srgb, var(--text) 6%, transparent);
  color: var(--text);
  font: inherit;
  font-size: min(0.6875rem, 4vw);
  line-height: 1.25;
  font-weight: 700;
  cursor: pointer;
  touch-action: manipulation;
}

.card-button:disabled {
  opacity: 0.45;
  cursor: default;
}

.card-button:active:enabled {
  background: color-mix(in srgb, var(--text) 13%, transparent);
}

@media (hover: hover) {
  .card-button:hover:enabled {
    background: color-mix(in srgb, var(--text) 13%, transparent);
  }
}
</style>
