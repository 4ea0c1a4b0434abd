<script setup lang="ts">
import { useTemplateRef, watchPostEffect } from 'vue';
import { useI18n } from 'vue-i18n';

const { part } = defineProps<{ part: ImageData; row: number }>();
const { t } = useI18n();
const canvas = useTemplateRef('canvas');

watchPostEffect(() => canvas.value?.getContext('2d')?.putImageData(part, 0, 0));
</script>

<template>
  <canvas
    ref="canvas"
    :width="part.width"
    :height="part.height"
    role="img"
    :aria-label="t('picture.part', { row: row + 1 })"
  />
</template>

<style scoped>
canvas {
  display: block;
  max-width: 100%;
  object-fit: contain;
  border-radius: var(--radius-sm);
}
</style>
