<script setup lang="ts" generic="Value extends string | number | boolean | null">
import { useId } from 'vue';

defineProps<{
  label: string;
  options: readonly { readonly value: Value; readonly label: string }[];
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
  /** For more options than fit side by side on a phone. */
  columns?: number;
}>();
const model = defineModel<Value>({ required: true });
const id = useId();
</script>

<template>
  <div class="segmented" role="radiogroup" :aria-labelledby="id">
    <span :id="id" :class="hideLabel ? 'visually-hidden' : 'name'">{{ label }}</span>
    <div class="track" :class="{ wrap: columns }" :style="{ '--columns': columns }">
      <label
        v-for="option in options"
        :key="String(option.value)"
        :class="{ chosen: option.value === model }"
      >
        <input v-model="model" type="radio" :name="id" :value="option.value" />
        {{ option.label }}
      </label>
    </div>
  </div>
</template>

<style scoped>
.segmented {
  position: relative;
  display: flex;
  flex-direction: column;
  gap: 0.375rem;
}

.name {
  font-weight: 700;
}

.track {
  display: flex;
  padding: 3px;
  border-radius: var(--radius-md);
  background: var(--surface-sunken);
}

label {
  position: relative;
  display: grid;
  flex: 1;
  place-items: center;
  min-height: calc(var(--touch) - 6px);
  padding-inline: var(--space-2);
  border: 1px solid transparent;
  border-radius: calc(var(--radius-md) - 3px);
  color: var(--text-muted);
  font-size: var(--text-sm);
  font-weight: 700;
  line-height: 1.15;
  text-align: center;
}

.wrap {
  flex-wrap: wrap;
}

.wrap label {
  flex-basis: calc(100% / var(--columns) - 1px);
}

.chosen {
  border-color: var(--border-strong);
  background: var(--surface);
  box-shadow: var(--shadow-1);
  color: var(--text);
  font-weight: 800;
}

input {
  position: absolute;
  inset: -3px 0;
  width: 100%;
  height: calc(100% + 6px);
  margin: 0;
  border-radius: inherit;
  outline-offset: -2px;
  appearance: none;
  cursor: pointer;
}

@media (forced-colors: active) {
  .chosen {
    border: 3px solid Highlight;
  }
}
</style>
