<script setup lang="ts">
import type { Statistics } from '@raadgever/engine/play';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';

const {
  statistics,
  highlight = undefined,
  fewest = 1,
} = defineProps<{
  statistics: Statistics;
  /** The bar that stands out: a number of guesses, or `X` for the lost games. */
  highlight?: number | 'X';
  /** The fewest guesses that can win: one a board. */
  fewest?: number;
}>();

const { t, n } = useI18n();
const bars = computed(() =>
  [...statistics.histogram, statistics.lost]
    .map((bar, index) => {
      const name = index < statistics.histogram.length ? index + 1 : 'X';
      const facts = { ...bar, guesses: name };
      const count = t(name === 'X' ? 'statistics.lost' : 'statistics.bar', facts);
      return { ...bar, name, label: count + (bar.helped > 0 ? t('statistics.ofWhichHelped', facts) : '') };
    })
    .filter(({ games }, index) => games > 0 || index + 1 >= fewest),
);
const tallest = computed(() => Math.max(1, ...bars.value.map(({ games }) => games)));
const helped = computed(() => statistics.won.helped + statistics.lost.helped);
</script>

<template>
  <figure class="histogram">
    <figcaption>
      <span class="section-title">{{ t('statistics.histogram') }}</span>
      <span v-if="helped > 0" class="legend">
        <span class="helped" />{{ t('statistics.helpedCount', { count: n(helped) }) }}
      </span>
    </figcaption>
    <div
      v-for="bar in bars"
      :key="bar.name"
      class="line"
      :class="{ highlight: bar.name === highlight, lost: bar.name === 'X' }"
      role="img"
      :aria-label="bar.label"
    >
      <b>{{ bar.name }}</b>
      <span v-if="bar.games > 0" class="bar" :style="{ '--share': bar.games / tallest }">
        <span class="helped" :style="{ width: `${(100 * bar.helped) / bar.games}%` }" />
      </span>
      <span :class="{ muted: bar.games === 0 }">{{ n(bar.games) }}</span>
    </div>
  </figure>
</template>

<style scoped>
.histogram {
  display: grid;
  gap: 3px;
  font-size: var(--text-sm);
}

figcaption,
.legend,
.line {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

figcaption {
  justify-content: space-between;
  margin-bottom: var(--space-1);
}

.legend {
  color: var(--text-muted);
  font-size: var(--text-xs);
}

b {
  width: 1.125rem;
  text-align: center;
}

.line {
  font-weight: 700;
}

.bar {
  display: flex;
  justify-content: flex-end;
  width: calc((100% - 4rem) * var(--share));
  min-width: 0.375rem;
  height: 1.125rem;
  overflow: hidden;
  border-radius: 5px;
  background: var(--border-strong);
  transform-origin: left;
  animation: grow 500ms var(--ease);
}

.highlight .bar {
  background: var(--mark-right);
}

.highlight.lost .bar {
  background: var(--danger);
}

.helped {
  background-image: repeating-linear-gradient(-45deg, transparent 0 3px, var(--surface) 3px 5px);
}

.legend .helped {
  width: 0.875rem;
  height: 0.875rem;
  border-radius: 3px;
  background-color: var(--border-strong);
}

@keyframes grow {
  from {
    scale: 0 1;
  }
}
</style>
