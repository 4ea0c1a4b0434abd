<script setup lang="ts">
import { Keyboard, Megaphone } from '@lucide/vue';
import type { Mark } from '@raadgever/engine';
import { useMediaQuery } from '@vueuse/core';
import { useI18n } from 'vue-i18n';
import IconButton from '@/ui/controls/IconButton.vue';
import GameKeyboard from '@/ui/game/GameKeyboard.vue';
import type { Controls, Scene } from '../director/scene';

const { controls, marks = {} } = defineProps<{
  call: Scene['call'];
  controls: Controls;
  keyless: boolean;
  marks?: Record<string, Mark>;
}>();

const { t } = useI18n();
const hasMouse = useMediaQuery('(pointer: fine)');
</script>

<template>
  <button
    v-if="call === 'awaited'"
    type="button"
    class="call"
    :disabled="!controls.open"
    @click="controls.proceed"
  >
    <strong><Megaphone aria-hidden="true" />{{ t('show.call.button') }}</strong>
    <span class="muted">{{
      t(controls.realKeyboard || hasMouse ? 'show.call.byKey' : 'show.call.byTap')
    }}</span>
  </button>
  <p v-else-if="keyless" class="row muted">
    {{ t('show.keys') }}
    <IconButton :icon="Keyboard" :label="t('show.showKeyboard')" @click="controls.showKeyboard" />
  </p>
  <GameKeyboard
    v-else
    :spelling="{ ij: true }"
    look="lingo"
    :marks="marks"
    :can-split="controls.canSplit"
    :disabled="!controls.open"
    @press="controls.press"
  />
</template>

<style scoped>
.call {
  display: grid;
  flex: 1;
  place-content: center;
  width: 100%;
  padding-inline: var(--space-3);
  border: 2px dashed var(--accent);
  border-radius: var(--radius-md);
}

/* A tap anywhere in the studio is a tap on this button. */
.call:enabled::after {
  position: absolute;
  z-index: 1;
  inset: 0;
  content: '';
}

.call:disabled {
  border-color: var(--border);
}

strong {
  display: flex;
  align-items: center;
  justify-content: center;
  gap: var(--space-2);
  font-size: var(--text-lg);
}

:enabled > strong {
  color: var(--accent);
}
</style>
