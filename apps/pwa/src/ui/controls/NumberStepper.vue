<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue';
import { useId } from 'vue';
import IconButton from './IconButton.vue';

defineProps<{ label: string; lessLabel: string; moreLabel: string; min: number; max: number }>();
const model = defineModel<number>({ required: true });
const id = useId();
</script>

<template>
  <div class="stepper" role="group" :aria-labelledby="id">
    <span :id="id" class="name">{{ label }}</span>
    <div class="track" data-repeat>
      <IconButton :icon="Minus" :label="lessLabel" :disabled="model <= min" @click="model--" />
      <output>{{ model }}</output>
      <IconButton :icon="Plus" :label="moreLabel" :disabled="model >= max" @click="model++" />
    </div>
  </div>
</template>

<style scoped>
.stepper,
.track {
  display: flex;
  align-items: center;
}

.name {
  flex: 1;
  font-weight: 700;
}

.track {
  border-radius: var(--radius-full);
  background: var(--surface-sunken);
}

output {
  min-width: 2ch;
  font-weight: 800;
  text-align: center;
}
</style>
