<script setup lang="ts">
const { aside = '' } = defineProps<{
  headline: string;
  /** A quieter part of the headline. */
  aside?: string;
  /** The card asks something of the player. */
  asking?: boolean;
}>();
defineSlots<{ default(): unknown; buttons(): unknown }>();
</script>

<template>
  <section class="advice" :class="{ asking }">
    <p class="headline">
      <b>{{ headline }}</b> <span v-if="aside">{{ aside }}</span>
    </p>
    <div class="detail"><slot /></div>
    <div class="buttons"><slot name="buttons" /></div>
  </section>
</template>

<style scoped>
.advice {
  display: grid;
  grid-template:
    'headline headline' auto 'detail buttons' minmax(var(--advice-height, 42px), auto) / minmax(0, 1fr)
    auto;
  align-items: center;
  padding: 4px 4px 4px 12px;
  border: 1px solid var(--border);
  border-radius: var(--radius-md);
  background: var(--surface);
}

.asking {
  border-color: var(--accent);
  background: var(--accent-soft);
}

.headline {
  display: flex;
  flex-wrap: wrap;
  grid-area: headline;
  align-items: baseline;
  gap: 0 8px;
  font-size: clamp(var(--text-sm), 4.4vw, 1.0625rem);
  line-height: 1.35;
}

.headline span,
.detail {
  color: var(--text-muted);
  font-size: clamp(var(--text-xs), 3.5vw, var(--text-sm));
}

.detail {
  display: grid;
  grid-area: detail;
  justify-items: start;
  padding-inline-end: 2px;
  line-height: 1.17;
}

.buttons {
  display: flex;
  grid-area: buttons;
}

/* On its side a phone has width to spare, and no height. */
@media (orientation: landscape) and (max-height: 34rem) {
  .advice {
    grid-template: 'headline detail buttons' auto / auto minmax(0, 1fr) auto;
    column-gap: var(--space-3);
    padding-block: 0;
  }

  .headline {
    flex-direction: column;
    font-size: var(--text-sm);
    line-height: 1.17;
  }

  .headline span,
  .detail {
    font-size: var(--text-xs);
  }
}
</style>
