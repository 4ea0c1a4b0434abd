<script setup lang="ts" generic="Name extends string">
import { nextTick, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';

/** The slot stands beside the tabs. Their panel has the id `solver-panel`. */
const { tabs } = defineProps<{ tabs: readonly { readonly name: Name; readonly label: string }[] }>();
const panel = defineModel<Name>({ required: true });

const { t } = useI18n();
const list = useTemplateRef<HTMLElement>('list');

async function move(step: number): Promise<void> {
  const index = tabs.findIndex(({ name }) => name === panel.value);
  panel.value = tabs.at((index + step) % tabs.length)!.name;
  await nextTick();
  list.value?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
}
</script>

<template>
  <div class="bar">
    <!-- A click takes no focus, so that the arrow keys stay with the board. -->
    <div
      ref="list"
      class="tabs"
      role="tablist"
      :aria-label="t('solver.panels.label')"
      @mousedown.prevent
      @keydown.left.prevent="move(-1)"
      @keydown.right.prevent="move(1)"
    >
      <button
        v-for="{ name, label } in tabs"
        :id="`tab-${name}`"
        :key="name"
        type="button"
        role="tab"
        aria-controls="solver-panel"
        :aria-selected="name === panel"
        :tabindex="name === panel ? 0 : -1"
        @click="panel = name"
      >
        {{ label }}
      </button>
    </div>
    <slot />
  </div>
</template>

<style scoped>
/* Under large text the labels grow only as far as they fit side by side. */
.bar {
  display: flex;
  flex: none;
  border-bottom: 1px solid var(--border);
  font-size: min(var(--text-sm), 4.4vw, 17px);
  font-weight: 800;
}

.tabs {
  display: flex;
  flex: 1;
}

button {
  flex: auto;
  min-height: clamp(32px, 4.8dvh, 40px);
  margin-bottom: -1px;
  padding: 3px 3px 0;
  border-bottom: 3px solid transparent;
  color: var(--text-muted);
  outline-offset: -3px;
}

button[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--text);
}
</style>
