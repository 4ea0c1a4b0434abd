<script setup lang="ts">
import { useEventListener } from '@vueuse/core';
import { shallowRef } from 'vue';
import { openSheets } from '@/services/sheets';

// A tap on a control leaves a clear disc under the finger for a moment, and a second tap lands on that.
// Nothing else is held up: not a tap elsewhere, not the keyboard, not a screen reader.

const SHIELD_MS = 350;
const CONTROLS = 'a, button, label, summary, [role=option], [role=tab], .toast';
/** Made to be tapped again and again: keys, tiles, colour squares, and whatever says so itself. */
const REPEATING = '[data-key], [data-position], [data-square], [data-repeat]';

const spot = shallowRef<{ left: string; top: string }>();
// An animation starts with the frame that shows the tap's effect; a timer could run out before that.
const countdown = new Animation(new KeyframeEffect(null, null, SHIELD_MS));

function lift(): void {
  spot.value = undefined;
}

function cover({ clientX, clientY }: MouseEvent): void {
  spot.value = { left: `${clientX}px`, top: `${clientY}px` };
  countdown.cancel();
  countdown.play();
}

function onClick(event: MouseEvent): void {
  const { target, detail } = event;
  // A click without a count comes from the keyboard or from code.
  if (detail === 0 || !(target instanceof Element) || target.matches('.tap-shield')) return;
  const repeating = target.closest(REPEATING);
  if (!repeating && (target.closest(CONTROLS) || target.matches('dialog'))) return cover(event);
  lift();
  // Even a key can make way for something else, as the first letter of Lingo does for the tips.
  if (repeating) requestAnimationFrame(() => repeating.isConnected || cover(event));
}

useEventListener('click', onClick, { capture: true });
useEventListener('keydown', lift, { capture: true });
useEventListener(countdown, 'finish', lift);
</script>

<template>
  <Teleport :to="openSheets.at(-1)?.element ?? 'body'">
    <div v-if="spot" class="tap-shield" :style="spot" @mousedown.prevent @click.stop />
  </Teleport>
</template>

<style scoped>
.tap-shield {
  position: fixed;
  z-index: 200;
  width: 56px;
  height: 56px;
  margin: -28px;
  border-radius: 50%;
  cursor: pointer;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
</style>
