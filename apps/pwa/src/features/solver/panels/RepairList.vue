<script setup lang="ts">
import type { Game, Repair, Solver } from '@raadgever/engine';
import { computedAsync } from '@vueuse/core';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { settings } from '@/services/settings';
import AppButton from '@/ui/controls/AppButton.vue';
import { cellsOfTurn, type Look, MARK_NAMES } from '@/ui/game/cells';
import TileRow from '@/ui/game/TileRow.vue';
import { useGameWording } from '@/ui/game/wording';
import { repairTurns, resultsOfRepair } from '../state/board';

const { game, repairs, solver, look } = defineProps<{
  game: Game;
  repairs: readonly Repair[];
  solver: Pick<Solver, 'candidates'>;
  look: Look;
}>();
const emit = defineEmits<{ repair: [repair: Repair] }>();

const STEP = 3;

const { t } = useI18n();
const { describeCount } = useGameWording();

const palette = computed(() => (look === 'classic' && settings.value.highContrast ? 'contrast' : look));

function describeRow([index, result]: [number, string]): {
  cells: ReturnType<typeof cellsOfTurn>;
  text: string;
} {
  const turn = game.turns[index] ?? { guess: '', result };
  const cells = cellsOfTurn({ ...turn, result }, game.rules);
  const changes = cells
    .filter(({ mark }, position) => mark !== turn.result[position])
    .map(
      ({ tile, mark = '.' }) =>
        `${tile.toUpperCase()} ${t(`solver.repairs.${palette.value}.${MARK_NAMES[mark]}`)}`,
    );
  return { cells, text: `${t('game.row', { row: index + 1 })}: ${changes.join(', ')}` };
}

const shown = ref(STEP);
const fixes = computed(() =>
  repairs
    .slice(0, shown.value)
    .map((repair) => ({ repair, rows: [...resultsOfRepair(repair)].map(describeRow) })),
);

// A repair that gives only rare words is seldom the right one. A worker that fails is reported with the advice.
const likely = computedAsync(async () => {
  const counts = fixes.value.map(async ({ repair }) => {
    const left = await solver.candidates({ ...game, turns: repairTurns(game.turns, repair) });
    return [repair, left.likely] as const;
  });
  return new Map(await Promise.all(counts).catch(() => []));
});
const describeGain = (repair: Repair): string =>
  describeCount(repair.count, likely.value?.get(repair) ?? repair.count);
</script>

<template>
  <div class="repairs">
    <div v-if="fixes.length > 0" class="head">
      <h3>{{ t('solver.repairs.title') }}</h3>
      <AppButton v-if="repairs.length > shown" variant="ghost" size="sm" @click="shown += 2 * STEP">{{
        t('solver.repairs.more')
      }}</AppButton>
    </div>
    <button
      v-for="({ repair, rows }, rank) in fixes"
      :key="rank"
      type="button"
      class="fix"
      @click="emit('repair', repair)"
    >
      <span class="rows" aria-hidden="true">
        <TileRow v-for="({ cells }, index) in rows" :key="index" :cells="cells" :look="look" />
      </span>
      <span class="text">
        <b v-for="{ text } in rows" :key="text">{{ text }}</b>
        <span class="muted">{{ t('solver.repairs.gives', { words: describeGain(repair) }) }}</span>
      </span>
    </button>
    <slot />
  </div>
</template>

<style scoped>
.repairs {
  display: grid;
  gap: var(--space-2);
}

h3 {
  margin: 0;
  font-size: var(--text-sm);
}

.head {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: 2.25rem;
  margin-block: calc(-1 * var(--space-1));
}

.head > :last-child:not(h3) {
  flex: none;
}

.fix {
  display: flex;
  align-items: center;
  gap: var(--space-3);
  padding: var(--space-2);
  border: 1px solid var(--border);
  border-radius: var(--radius-md);
  background: var(--surface);
  color: inherit;
  font: inherit;
  font-size: var(--text-sm);
  line-height: 1.25;
  text-align: start;
  cursor: pointer;
}

.rows {
  --tile-max: 1.75rem;
  --tile-gap: 2px;

  display: flex;
  flex: none;
  flex-direction: column;
  gap: 2px;
  max-width: 58%;
}

.text {
  display: grid;
}

.text .muted {
  font-size: var(--text-xs);
}
</style>
