<script setup lang="ts">
import type { Mark } from '@raadgever/engine';
import { ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Cell, Look } from './cells';
import GameTile from './GameTile.vue';
import { useReveal } from './use-reveal';
import { useGameWording } from './wording';

const {
  cells,
  look = 'classic',
  label = '',
  reveal,
  shake = 0,
  caret = -1,
} = defineProps<{
  cells: readonly Cell[];
  look?: Look;
  /** Read out before the tiles. */
  label?: string;
  /** Makes each tile a button that emits `pick`. */
  interactive?: boolean;
  /** Turns the tiles over one by one when the row gets its colours. */
  reveal?: boolean;
  /** The row shakes each time this number goes up. */
  shake?: number;
  /** The position to outline. */
  caret?: number;
}>();
const emit = defineEmits<{
  pick: [position: number];
  reveal: [mark: Mark, position: number];
  revealed: [];
}>();

const { t } = useI18n();
const { describeCell, describeRow } = useGameWording();
const turned = useReveal({
  cells: () => cells,
  enabled: () => reveal,
  onTile: (mark, position) => emit('reveal', mark, position),
  onEnd: () => emit('revealed'),
});

const shaking = ref(false);
watch(
  () => shake,
  (now, before) => (shaking.value = now > before),
);
</script>

<template>
  <span
    class="tile-row"
    :class="{ shaking }"
    :style="{ '--tiles': cells.length }"
    :role="interactive ? 'group' : 'img'"
    :aria-label="interactive ? label : [label, describeRow(cells)].filter(Boolean).join(': ')"
    @animationend.self="shaking = false"
  >
    <component
      :is="interactive ? 'button' : 'span'"
      v-for="(cell, position) in cells"
      :key="position"
      class="place"
      :class="{ caret: position === caret, turning: turned !== null && position < turned }"
      :type="interactive ? 'button' : undefined"
      :aria-label="
        interactive ? `${t('game.tile', { position: position + 1 })}: ${describeCell(cell)}` : undefined
      "
      :data-position="position"
      :data-mark="cell.mark"
      @click="interactive && emit('pick', position)"
    >
      <GameTile
        :tile="cell.tile"
        :mark="turned === null || position < turned ? cell.mark : undefined"
        :ghost="cell.ghost"
        :bonus="cell.bonus"
        :look="look"
      />
    </component>
  </span>
</template>

<style scoped>
.tile-row {
  --gap: var(--tile-gap, clamp(2px, 26px / var(--tiles), 5px));
  --largest: var(--tile-max, 3.5rem);

  display: grid;
  grid-template-columns: repeat(var(--tiles), minmax(0, 1fr));
  gap: var(--gap);
  width: calc(var(--tiles) * (var(--largest) + var(--gap)) - var(--gap));
  max-width: 100%;
  container-type: inline-size;
  touch-action: manipulation;
}

.place {
  --tile-size: var(--board-tile, calc((100cqw + var(--gap)) / var(--tiles) - var(--gap)));
  --tile-height: var(--row-height, calc(var(--tile-size) / (var(--tile-ratio, 1))));

  display: block;
  padding: 0;
  border: 0;
  border-radius: 17%;
  background: none;
  font: inherit;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}

button.place {
  cursor: pointer;
  transition: scale var(--fast) var(--ease);
}

button.place:active {
  scale: 0.94;
}

.caret {
  outline: 3px solid var(--caret, var(--focus));
  outline-offset: 1px;
}

.turning {
  animation: turn var(--slow) var(--ease);
}

.shaking {
  animation: shake 400ms;
}

@keyframes turn {
  from {
    transform: rotateX(90deg);
  }
}

@keyframes shake {
  20%,
  60% {
    translate: -5px;
  }

  40%,
  80% {
    translate: 5px;
  }
}
</style>
