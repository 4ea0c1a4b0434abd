<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import SuggestionList from '@/ui/game/SuggestionList.vue';
import { isCertain } from '@/ui/game/wording';
import { STRATEGIES } from '../documents';
import { strategy } from '../state/preferences';
import RepairList from './RepairList.vue';
import { useSession } from '../state/session';

const { t } = useI18n();
const { row, actions, advice, searching, needsStart, stuck } = useSession();
const strategies = computed(() =>
  STRATEGIES.map((value) => ({ value, label: t(`solver.strategy.${value}`) })),
);
const noSureWin = computed(
  () =>
    advice.value?.quality === 'proven' && !isCertain(advice.value.suggestions[0]?.outlook?.winChance ?? 1),
);
</script>

<template>
  <RepairList v-if="stuck" />
  <div v-else class="tip-list">
    <SegmentedControl
      v-model="strategy"
      class="strategy"
      :label="t('solver.strategy.label')"
      :options="strategies"
      hide-label
    />
    <p v-if="noSureWin">{{ t('solver.noSureWin') }}</p>
    <SuggestionList
      v-if="advice"
      :suggestions="advice.suggestions"
      :quality="advice.quality"
      :selected="row.word.value"
      @pick="actions.pick"
    />
    <p v-else-if="searching || needsStart">
      {{ t(searching ? 'game.suggestions.thinking' : 'solver.card.start') }}
    </p>
    <p class="strategy muted">{{ t(`solver.strategy.${strategy}Text`) }}</p>
  </div>
</template>

<style scoped>
.tip-list {
  display: grid;
  gap: var(--space-2);
}

p {
  margin: 0;
  padding-inline: var(--space-1);
  font-size: var(--text-sm);
}

/* The little room of a short screen goes to the tips. */
@media (max-height: 40rem) {
  .strategy {
    order: 1;
  }
}
</style>
