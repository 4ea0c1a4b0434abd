<script setup lang="ts">
import type { CardView } from '@raadgever/engine/show';
import { useI18n } from 'vue-i18n';

const {
  card,
  pickable,
  aimed = undefined,
} = defineProps<{
  card: CardView;
  label: string;
  /** Makes the open numbers buttons. */
  pickable?: boolean;
  /** The number that is being typed. */
  aimed?: number | undefined;
}>();
defineEmits<{ pick: [number: number] }>();

const { t } = useI18n();
const isButton = (number: number): boolean => pickable && !card.crossed.includes(number);
</script>

<template>
  <div class="frame">
    <div class="grid" role="table" :aria-label="label">
      <div v-for="row in 5" :key="row" class="cells" role="row">
        <div
          v-for="number in card.numbers.slice(row * 5 - 5, row * 5)"
          :key="number"
          class="cell"
          :class="{ aimed: number === aimed }"
          role="cell"
        >
          <button v-if="isButton(number)" type="button" class="number" @click="$emit('pick', number)">
            {{ number }}
          </button>
          <span
            v-else
            class="number"
            :class="{ crossed: card.crossed.includes(number), lit: card.line.includes(number) }"
            :style="{ '--step': card.line.indexOf(number) }"
          >
            {{ number }}
            <span v-if="card.crossed.includes(number)" class="visually-hidden">{{
              t('show.crossedOff')
            }}</span>
          </span>
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.frame {
  aspect-ratio: 1;
  container-type: inline-size;
}

.grid {
  display: grid;
  grid-template: repeat(5, minmax(0, 1fr)) / repeat(5, minmax(0, 1fr));
  gap: 1.6cqw;
  height: 100cqw;
  padding: 3cqw;
  border: 2px solid var(--team);
  border-radius: 6cqw;
  background: var(--lingo-blue-deep);
}

.cells {
  display: grid;
  grid-column: 1 / -1;
  grid-template-columns: subgrid;
}

.cell {
  display: grid;
}

.number {
  position: relative;
  display: grid;
  place-items: center;
  border-radius: 2.4cqw;
  background: var(--lingo-blue);
  font-size: 10cqw;
  font-weight: 800;
  line-height: 1;
  transition:
    background-color 300ms 400ms,
    border-radius 300ms 400ms,
    color 300ms 400ms;
}

button.number {
  box-shadow: inset 0 0 0 2px var(--accent);
}

.aimed > :not(.crossed) {
  background: var(--accent);
  color: var(--accent-text);
  transition: none;
}

.crossed {
  border-radius: 50%;
  background: var(--team);
  color: #0b1c4d;
}

.lit {
  background: var(--accent);
  box-shadow: 0 0 5cqw 1cqw var(--accent);
  animation: chase 700ms calc(700ms + var(--step) * 110ms) 3;
}

@keyframes chase {
  40% {
    background: #fff;
    scale: 1.22;
  }
}
</style>
