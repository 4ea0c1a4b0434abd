<script setup lang="ts">
import type { Component } from 'vue';

defineProps<{ icon: Component; label: string }>();
</script>

<template>
  <button type="button" class="card-button">
    <component :is="icon" :size="20" aria-hidden="true" />
    {{ label }}
  </button>
</template>

<style scoped>
.card-button {
  display: grid;
  flex: none;
  place-content: center;
  justify-items: center;
  min-width: var(--touch);
  min-height: var(--touch);
  margin-left: var(--space-1);
  padding: 0 var(--space-1);
  border: 1px solid var(--tile-border);
  border-radius: var(--radius-sm);
  background: none;
  color: var(--text);
  font: inherit;
  font-size: 0.6875rem;
  font-weight: 700;
  cursor: pointer;
  touch-action: manipulation;
}

.card-button:disabled {
  opacity: 0.45;
  cursor: default;
}

.card-button:active:enabled {
  background: var(--surface-sunken);
}

@media (hover: hover) {
  .card-button:hover:enabled {
    background: var(--surface-sunken);
  }
}
</style>
