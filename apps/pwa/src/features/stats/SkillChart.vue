<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { GameRecord } from '@/services/history';
import { isCutShort } from '@/services/history-filter';
import { mean, movingMean } from './trend';

const { games } = defineProps<{ games: readonly GameRecord[] }>();

const [MOST_GAMES, SPAN] = [60, 5];
const [LEFT, RIGHT, TOP, BOTTOM] = [26, 294, 8, 122];

const { t, d } = useI18n();
const reviewed = computed(() =>
  games
    .filter((game) => !isCutShort(game))
    .flatMap(({ review, time, helped }) => (review ? { ...review, time, helped } : []))
    .slice(-MOST_GAMES),
);
const heightOf = (score: number): number => BOTTOM - (score / 99) * (BOTTOM - TOP);

const lines = computed(() =>
  (['luck', 'skill'] as const).map((name) => {
    const scores = reviewed.value.map((game) => game[name]);
    const xOf = (index: number): number =>
      LEFT + (RIGHT - LEFT) * (scores.length > 1 ? index / (scores.length - 1) : 0.5);
    const trend = movingMean(scores, SPAN);
    return {
      name,
      mean: Math.round(mean(scores)),
      latest: Math.round(trend.at(-1) ?? 0),
      points: trend.map((score, index) => `${xOf(index)},${heightOf(score)}`).join(' '),
      dots: reviewed.value.map((game, index) => ({
        x: xOf(index),
        y: heightOf(game[name]),
        helped: game.helped,
      })),
    };
  }),
);
const description = computed(() =>
  lines.value.map((line) => t('stats.trend.summary', { ...line, name: t(`stats.${line.name}`) })).join(' '),
);
</script>

<template>
  <section class="card stack">
    <h2 class="section-title">{{ t('stats.trend.title') }}</h2>
    <template v-if="reviewed.length > 0">
      <dl class="means">
        <div v-for="line in lines.toReversed()" :key="line.name" :class="line.name" :data-figure="line.name">
          <dt>{{ t(`stats.${line.name}`) }}</dt>
          <dd>{{ line.mean }}</dd>
        </div>
      </dl>
      <svg viewBox="0 0 300 142" role="img" :aria-label="description">
        <g v-for="score in [0, 50, 99]" :key="score">
          <line :x1="LEFT" :x2="RIGHT" :y1="heightOf(score)" :y2="heightOf(score)" />
          <text :x="LEFT - 8" :y="heightOf(score) + 3" text-anchor="end">{{ score }}</text>
        </g>
        <text :x="LEFT" y="139">{{ d(reviewed[0]!.time, 'date') }}</text>
        <text :x="RIGHT" y="139" text-anchor="end">{{ d(reviewed.at(-1)!.time, 'date') }}</text>
        <g v-for="line in lines" :key="line.name" :class="line.name">
          <polyline :points="line.points" />
          <circle
            v-for="({ x, y, helped }, index) in line.dots"
            :key="index"
            :class="{ helped }"
            :cx="x"
            :cy="y"
            :r="reviewed.length > 20 ? 1.8 : 2.6"
          />
        </g>
      </svg>
      <p class="muted">{{ t('stats.trend.explain', { span: SPAN }) }}</p>
    </template>
    <p v-else class="muted">
      {{ t(games.every(isCutShort) ? 'stats.trend.cutShort' : 'stats.trend.waiting') }}
    </p>
  </section>
</template>

<style scoped>
.skill {
  --ink: var(--accent);
}

.luck {
  --ink: var(--focus);
  --stroke: dashed;

  stroke-dasharray: 4 4;
}

.means,
.means > div,
dt {
  display: flex;
  align-items: center;
  gap: var(--space-2);
}

.means {
  flex-wrap: wrap;
  gap: 0 var(--space-5);
}

dt::before {
  width: 1.125rem;
  border-top: 3px var(--stroke, solid) var(--ink);
  content: '';
}

dd {
  font-size: var(--text-xl);
  font-weight: 900;
}

svg {
  width: 100%;
}

line {
  stroke: var(--border);
}

text {
  fill: var(--text-muted);
  font-size: 11px;
}

@media (min-width: 560px) {
  text {
    font-size: 7px;
  }
}

polyline {
  fill: none;
  stroke: var(--ink);
  stroke-linejoin: round;
  stroke-width: 2.2;
}

circle {
  opacity: 0.7;
  fill: var(--ink);
  stroke: var(--ink);
  stroke-dasharray: none;
}

circle.helped {
  fill: var(--surface);
}
</style>
