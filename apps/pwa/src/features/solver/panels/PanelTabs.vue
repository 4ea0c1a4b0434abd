<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { useI18n } from 'vue-i18n';
import { useGameWording } from '@/ui/game/wording';
import { type Panel, PANELS } from '../documents';
import { useSession } from '../state/session';

const panel = defineModel<Panel>({ required: true });

const { t } = useI18n();
const { formatCount } = useGameWording();
const { candidates, stuck } = useSession();
const list = useTemplateRef('list');

async function move(step: number): Promise<void> {
  panel.value = PANELS.at((PANELS.indexOf(panel.value) + step) % PANELS.length) ?? panel.value;
  await nextTick();
  list.value?.querySelector<HTMLElement>('[aria-selected=true]')?.focus();
}
</script>

<template>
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
      v-for="name in PANELS"
      :id="`tab-${name}`"
      :key="name"
      type="button"
      role="tab"
      aria-controls="solver-panel"
      :aria-selected="name === panel"
      :tabindex="name === panel ? 0 : -1"
      @click="panel = name"
    >
      {{ t(`solver.panels.${name === 'tips' && stuck ? 'repairs' : name}`) }}
      <span v-if="name === 'words' && candidates" class="count">{{
        formatCount(candidates.words.length)
      }}</span>
    </button>
  </div>
</template>

<style scoped>
.tabs {
  display: flex;
  border-bottom: 1px solid var(--border);
}

button {
  display: flex;
  flex: auto;
  align-items: center;
  justify-content: center;
  gap: var(--space-1);
  min-height: clamp(2rem, 4.8dvh, 2.5rem);
  margin-bottom: -1px;
  padding: 0 var(--space-1);
  border: 0;
  border-bottom: 3px solid transparent;
  background: none;
  color: var(--text-muted);
  font: inherit;
  font-size: var(--text-sm);
  font-weight: 800;
  cursor: pointer;
  touch-action: manipulation;
}

button[aria-selected='true'] {
  border-color: var(--accent);
  color: var(--text);
}

.count {
  min-width: 1.75em;
  padding: 0 0.5em;
  border-radius: var(--radius-full);
  background: var(--accent-soft);
  color: var(--text);
  font-size: var(--text-xs);
  font-variant-numeric: tabular-nums;
}
</style>
