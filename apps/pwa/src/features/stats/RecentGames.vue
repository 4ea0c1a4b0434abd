<script setup lang="ts">
import { ChevronRight } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import { RouterLink } from 'vue-router';
import type { GameRecord } from '@/services/history';
import { nameAnswers, scoreOf } from '@/services/history-filter';
import HelpedMark from '@/ui/statistics/HelpedMark.vue';

const { games } = defineProps<{ games: readonly GameRecord[] }>();

const SHOWN = 5;

const { t, d } = useI18n();
const recent = computed(() =>
  games
    .slice(-SHOWN)
    .reverse()
    .map((game) => ({ ...game, score: scoreOf(game), word: nameAnswers(game) })),
);
</script>

<template>
  <section class="card recent">
    <h2 class="section-title">{{ t('stats.recent') }}</h2>
    <RouterLink
      v-for="{ id, score, won, word, time, kind, helped } in recent"
      :key="id"
      :to="`/coach/game/${encodeURIComponent(id)}`"
    >
      <b class="score" :class="{ won }">{{ score }}</b>
      <span class="words">
        <b class="word">{{ word ?? '?' }}</b>
        <span class="muted"
          >{{ t(`stats.kinds.${kind}`) }} · <time>{{ d(time, 'date') }}</time></span
        >
      </span>
      <HelpedMark v-if="helped" />
      <ChevronRight class="muted" :size="18" aria-hidden="true" />
    </RouterLink>
  </section>
</template>

<style scoped>
.recent {
  padding-bottom: var(--space-2);
}

a {
  display: flex;
  align-items: center;
  gap: var(--space-2);
  padding-block: var(--space-2);
  color: inherit;
  text-decoration: none;
}

a + a {
  border-top: 1px solid var(--border);
}

.score {
  padding: var(--space-1) var(--space-2);
  border-radius: var(--radius-sm);
  background: var(--danger-soft);
  color: var(--danger);
  font-size: var(--text-sm);
}

.score.won {
  background: var(--success-soft);
  color: var(--success);
}

.words {
  display: grid;
  flex: 1;
  line-height: 1.2;
}

.words > .muted {
  font-size: var(--text-xs);
}

time {
  white-space: nowrap;
}

.word {
  letter-spacing: 0.06em;
  text-transform: uppercase;
}
</style>
