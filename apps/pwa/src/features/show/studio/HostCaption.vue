<script setup lang="ts">
import { FastForward } from '@lucide/vue';
import { computed } from 'vue';
import { useI18n } from 'vue-i18n';
import AppButton from '@/ui/controls/AppButton.vue';
import { isProgram, waitsForWord } from '../director/pacing';
import type { Controls, Scene } from '../director/scene';
import type { Comment } from '../host/commentary';

const { scene, comment } = defineProps<{ scene: Scene; controls: Controls | undefined; comment: Comment }>();

const { t } = useI18n();
const caption = computed((): Comment => {
  const { hold, tiles, call } = scene;
  if (hold === 'spell' || hold === 'reveal') return { headline: tiles.join(' – ').toUpperCase(), detail: '' };
  return call === 'made' ? { ...comment, detail: t('show.call.made') } : comment;
});
const canPass = computed(() => waitsForWord(scene.view) && !isProgram(scene.view));
const canSkip = computed(
  () => scene.view.final && scene.view.stage.startsWith('word') && isProgram(scene.view),
);
</script>

<template>
  <div class="caption">
    <div :key="caption.headline" class="words">
      <h2 :class="caption.sound">{{ caption.headline }}</h2>
      <p>{{ caption.detail }}</p>
    </div>
    <AppButton v-if="controls && canPass" size="sm" :disabled="!controls.open" @click="controls.pass">
      {{ t('show.pass') }}
    </AppButton>
    <AppButton v-else-if="controls && canSkip" size="sm" :icon="FastForward" @click="controls.skipFinal">
      {{ t('show.skip') }}
    </AppButton>
  </div>
</template>

<style scoped>
.caption {
  display: flex;
  flex: none;
  align-items: center;
  gap: var(--space-2);
  min-height: clamp(3.5rem, 8.5dvh, 4.25rem);
  padding-inline: var(--space-1);
}

.words {
  flex: 1;
  min-width: 0;
  animation: enter var(--slow) var(--ease);
}

.words:only-child {
  text-align: center;
}

h2 {
  overflow: hidden;
  font-size: clamp(1rem, 4.8vw, var(--text-lg));
  text-overflow: ellipsis;
  white-space: nowrap;
}

.solved,
.fanfare {
  color: var(--accent);
}

.buzzer {
  color: #ffb3b3;
}

p {
  color: var(--text-muted);
  font-size: clamp(0.8125rem, 3.7vw, 0.9375rem);
  line-height: 1.25;
  overflow-wrap: anywhere;
}

/* Above the button that covers the studio while a word is awaited. */
.button {
  z-index: 2;
}

.large .caption {
  grid-area: 1 / 2;
  min-height: 0;
}

.large .words {
  text-align: center;
}

.large h2 {
  font-size: min(2rem, 2.6vw);
}

.large p {
  font-size: min(1.25rem, 1.65vw);
  line-height: 1.05;
}

@media (orientation: landscape) and (max-height: 500px) {
  .caption {
    min-height: 2.5rem;
  }
}

@keyframes enter {
  from {
    opacity: 0;
    translate: 0 6px;
  }
}
</style>
