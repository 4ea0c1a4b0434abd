<script setup lang="ts">
import type { Spelling, Tables } from '@raadgever/engine';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Cell, Look } from '@/ui/game/cells';
import GameTile from '@/ui/game/GameTile.vue';
import TileRow from '@/ui/game/TileRow.vue';
import { type HeldTile, knowledgeOf } from './knowledge';

const { tables, spelling } = defineProps<{
  tables: Tables;
  spelling: Spelling;
  look: Look;
  /** Leaves out where letters must stand: those deductions can spell the word. */
  discreet?: boolean;
}>();

const { t, locale } = useI18n();
const known = computed(() => knowledgeOf(tables, spelling));
const pattern = computed(() =>
  (known.value?.placed ?? []).map((tile): Cell => (tile ? { tile, mark: '!' } : { tile: '' })),
);

function describe({ least, exact, places }: HeldTile): string {
  const numbers = places.map((position) => String(position + 1));
  const where = new Intl.ListFormat(locale.value, { type: 'disjunction' }).format(numbers);
  const often = t(`solver.known.${exact ? 'exactly' : 'atLeast'}`, least);
  return places.length > 0 ? t('solver.known.where', { often, where }) : often;
}
</script>

<template>
  <p v-if="!known" class="muted">{{ t('solver.known.contradiction') }}</p>
  <div v-else class="known">
    <TileRow
      v-if="!discreet"
      class="pattern"
      :cells="pattern"
      :look="look"
      :label="t('solver.known.placed')"
    />
    <ul v-if="!discreet && known.held.length > 0">
      <li v-for="held in known.held" :key="held.tile">
        <GameTile :tile="held.tile" :mark="held.places.length > 0 ? '?' : '!'" :look="look" />
        <span class="visually-hidden">{{ held.tile.toUpperCase() }}:</span>
        {{ describe(held) }}
      </li>
    </ul>
    <dl>
      <template
        v-for="group in [...(discreet ? (['present'] as const) : []), 'untried', 'absent'] as const"
        :key="group"
      >
        <div v-if="known[group].length > 0" :class="group">
          <dt class="section-title">{{ t(`solver.known.${group}`) }}</dt>
          <dd>{{ known[group].join(' ') }}</dd>
        </div>
      </template>
    </dl>
  </div>
</template>

<style scoped>
.known,
ul,
dl {
  display: grid;
  gap: var(--space-2);
}

.known {
  gap: var(--space-3);
  padding: var(--space-3);
  border: 1px solid var(--border);
  border-radius: var(--radius-md);
  background: var(--surface);
}

.pattern {
  --tile-max: 2.25rem;
}

ul {
  --tile-size: 1.75rem;

  gap: var(--space-1);
  margin: 0;
  padding: 0;
  font-size: var(--text-sm);
  line-height: 1.25;
}

li {
  position: relative;
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  gap: var(--space-2);
}

dd {
  font-weight: 800;
  word-spacing: 0.25em;
  text-transform: uppercase;
}

.absent dd {
  color: var(--text-muted);
  font-weight: 500;
}
</style>
