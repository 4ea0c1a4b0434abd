<script setup lang="ts">
import type { ShowView, Side } from '@raadgever/engine/show';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BingoCard from './BingoCard.vue';

const { view, side } = defineProps<{ view: ShowView; side: Side }>();

const { t } = useI18n();
const team = computed(() => view.teams[side]);
const card = computed(() => (view.turn === side && view.final?.card) || team.value.card);
</script>

<template>
  <div class="team-card" :class="`side-${side}`">
    <bdi aria-hidden="true">{{ team.name }}</bdi>
    <BingoCard :card="card" :label="t('show.cardOf', { team: team.name })" />
  </div>
</template>

<style scoped>
.team-card {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: var(--space-1);
  min-width: 0;
}

bdi {
  overflow: hidden;
  color: var(--team);
  font-weight: 800;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
}

/* In a wing, the score above the card has the name. */
.wing bdi {
  display: none;
}

.large bdi {
  font-size: var(--text-xl);
}
</style>
