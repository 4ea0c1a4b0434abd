<script setup lang="ts">
import type { Ball } from '@raadgever/engine/show';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import BingoBall from './BingoBall.vue';

const { tub } = defineProps<{ tub: readonly Ball[]; drawn: readonly Ball[]; rolling: boolean }>();

const { t } = useI18n();
/** Stirred by a fixed pattern, so that the colours are mixed but no ball jumps between renders. */
const heap = computed(() =>
  tub.map((ball, index) => ({ ball, index, place: (index * 17) % 41 })).sort((a, b) => a.place - b.place),
);
const label = computed(() =>
  t('show.tub', { balls: tub.length, red: tub.filter((ball) => ball === 'red').length }),
);
</script>

<template>
  <div class="machine">
    <div class="tub" :class="{ rolling }" role="img" :aria-label="label">
      <BingoBall
        v-for="{ ball, index } in heap"
        :key="index"
        :ball="ball"
        :style="{ '--turn': index }"
        aria-hidden="true"
      />
    </div>
    <div class="dish">
      <BingoBall
        v-if="drawn.length > 0 && !rolling"
        :key="drawn.length"
        class="drawn"
        :ball="drawn.at(-1)!"
      />
    </div>
  </div>
</template>

<style scoped>
.machine {
  --height: clamp(4rem, 13dvh, 6.5rem);

  display: flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: var(--space-4);
}

.large .machine {
  --height: 8.5rem;
}

.tub {
  --ball-size: calc(var(--height) * 0.24);

  display: flex;
  flex-wrap: wrap-reverse;
  place-content: flex-start center;
  width: calc(var(--ball-size) * 9.4);
  height: var(--height);
  padding: 3px calc(var(--ball-size) * 0.5);
  border: 2px solid rgb(255 255 255 / 55%);
  border-top-color: transparent;
  border-radius: 4px 4px calc(var(--height) * 0.4) calc(var(--height) * 0.4);
  background: linear-gradient(transparent, rgb(255 255 255 / 16%));
}

.tub > * {
  margin-top: calc(var(--ball-size) * -0.1);
  rotate: calc(var(--turn) * 67deg);
}

.rolling > * {
  animation: tumble calc(200ms + var(--turn) * 7ms) calc(var(--turn) * -53ms) ease-out infinite alternate;
}

.dish {
  --ball-size: calc(var(--height) - 8px);

  display: grid;
  place-items: center;
  width: var(--height);
  height: var(--height);
  border: 2px dashed var(--tile-border);
  border-radius: 50%;
}

.drawn {
  animation: roll-out 550ms var(--ease);
}

@keyframes tumble {
  to {
    rotate: calc(var(--turn) * 67deg + 120deg);
    translate: calc(sin(var(--turn)) * 60%) -85%;
  }
}

@keyframes roll-out {
  from {
    rotate: -400deg;
    scale: 0.25;
    translate: -170% 10%;
  }
}
</style>
