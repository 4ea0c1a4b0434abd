<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import GameTile from '@/ui/game/GameTile.vue';
import { groupCounts, openTiles, tilesOfGame } from './knowledge';
import { useSession } from '../state/session';
import { game } from '../state/stored-board';

const { t } = useI18n();
const { candidates, look } = useSession();
const positions = computed(() =>
  candidates.value ? openTiles(candidates.value.tables, game.value.rules.ij) : [],
);
const counts = computed(() =>
  candidates.value ? groupCounts(candidates.value.tables, game.value.rules.ij) : [],
);
</script>

<template>
  <p v-if="positions.some((tiles) => tiles.length === 0)" class="muted">
    {{ t('solver.known.contradiction') }}
  </p>
  <div v-else class="known">
    <table>
      <thead>
        <tr>
          <th scope="col" class="number">{{ t('solver.known.position') }}</th>
          <th scope="col">{{ t('solver.known.open') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(tiles, position) in positions" :key="position">
          <th scope="row" class="number">{{ position + 1 }}</th>
          <td class="letters">
            <GameTile v-if="tiles.length === 1" :tile="tiles[0]" mark="!" :look="look" />
            <span v-else class="slots" aria-hidden="true">
              <span v-for="tile in tilesOfGame(game.rules.ij)" :key="tile">{{
                tiles.includes(tile) ? tile : ''
              }}</span>
            </span>
            <span class="visually-hidden">{{ tiles.join(' ') }}</span>
          </td>
        </tr>
      </tbody>
    </table>
    <table>
      <thead>
        <tr>
          <th scope="col">{{ t('solver.known.letters') }}</th>
          <th scope="col" class="number">{{ t('solver.known.least') }}</th>
          <th scope="col" class="number">{{ t('solver.known.most') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ tiles, least, most } in counts"
          :key="`${least} ${most}`"
          :class="{ sure: least > 0, out: most === 0 }"
        >
          <th scope="row" class="letters">{{ tiles.join(' ') }}</th>
          <td class="number">{{ least }}</td>
          <td class="number">{{ most }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.known {
  --tile-size: 1.625rem;

  display: grid;
  gap: var(--space-2);
}

table {
  width: 100%;
  overflow: hidden;
  border: 1px solid var(--border);
  border-spacing: 0;
  border-radius: var(--radius-md);
  background: var(--surface);
  font-size: var(--text-sm);
}

th,
td {
  position: relative;
  padding: var(--space-1) var(--space-2);
  text-align: start;
}

thead {
  color: var(--text-muted);
  font-size: var(--text-xs);
}

tbody tr > * {
  border-top: 1px solid var(--border);
}

.number {
  width: 1%;
  font-weight: 800;
  text-align: center;
}

.letters {
  font-weight: 600;
  line-height: 1.3;
  word-spacing: 0.2em;
  text-transform: uppercase;
}

/* Each letter keeps its slot, so that what is ruled out shows as a gap. */
.slots {
  display: grid;
  grid-template-columns: repeat(14, 1fr);
  grid-auto-rows: 1.3em;
  text-align: center;
}

.slots :empty {
  background: radial-gradient(circle, var(--border-strong) 1px, transparent 1.5px);
}

.sure {
  background: var(--success-soft);
}

.sure .letters {
  font-weight: 800;
}

.out {
  color: var(--text-muted);
}
</style>
