<script setup lang="ts">
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import ConfettiShower from '@/ui/ConfettiShower.vue';
import { isProgram } from '../director/pacing';
import type { Controls, Scene } from '../director/scene';
import BallTub from './BallTub.vue';
import BingoCard from './BingoCard.vue';
import NextButton from './NextButton.vue';

const { scene } = defineProps<{ scene: Scene; controls: Controls | undefined }>();

const { t } = useI18n();
const view = computed(() => scene.view);
const picks = computed(() => view.value.stage === 'pick' && !isProgram(view.value));
const team = computed(() => view.value.teams[view.value.turn]);
const card = computed(() => view.value.final?.card ?? team.value.card);
</script>

<template>
  <div class="show-stage" :class="`side-${view.turn}`">
    <div class="room">
      <BingoCard
        class="bingo"
        :card="card"
        :label="t('show.cardOf', { team: team.name })"
        :pickable="picks && controls !== undefined"
        :aimed="scene.number"
        @pick="controls?.pick"
      />
    </div>
    <div class="show-controls">
      <BallTub :tub="card.tub" :drawn="view.drawing.balls" :rolling="scene.hold === 'roll'" />
      <template v-if="controls">
        <NextButton v-if="view.stage === 'draw-over'" :controls="controls">{{ t('show.next') }}</NextButton>
        <NextButton v-else-if="view.stage === 'draw' && !isProgram(view)" :controls="controls">
          {{ t('show.draw') }}
        </NextButton>
        <p v-else class="gap muted">
          {{ picks && controls.realKeyboard ? t('show.typeNumber') : '' }}
        </p></template
      >
    </div>
    <ConfettiShower v-if="card.line.length > 0" />
  </div>
</template>

<style scoped>
.room {
  display: grid;
  place-items: center;
  container-type: size;
}

.bingo {
  width: min(100cqmin, 24rem);
}

.show-controls {
  gap: var(--space-3);
  padding-bottom: var(--space-1);
}

.large .bingo {
  width: 100cqmin;
}

.gap {
  align-content: center;
  height: 3.25rem;
}
</style>
