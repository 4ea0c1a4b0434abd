<script setup lang="ts">
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import type { Panel } from '../documents';
import { wide } from '../layout';
import PanelTabs from './PanelTabs.vue';
import { preferredPanel } from '../state/preferences';
import { useSession } from '../state/session';
import { game, status } from '../state/stored-board';

const CONTENT = {
  tips: defineAsyncComponent(() => import('./TipsPanel.vue')),
  words: defineAsyncComponent(() => import('./WordsPanel.vue')),
  known: defineAsyncComponent(() => import('./KnownPanel.vue')),
};

const { t } = useI18n();
const { over, needsStart, stuck, candidates, look } = useSession();
const known = computed(
  () => candidates.value && { tables: candidates.value.tables, spelling: game.value.rules, look: look.value },
);

// The moment may call for a panel, until the player picks another.
const calledFor = ref<Panel>();
watch(
  () => (needsStart.value ? 'keyboard' : stuck.value ? 'tips' : undefined),
  (panel) => (calledFor.value = panel),
  { immediate: true },
);

const panel = computed<Panel>({
  get: () => (over.value ? (stuck.value ? 'tips' : 'words') : (calledFor.value ?? preferredPanel.value)),
  set(chosen) {
    calledFor.value = undefined;
    preferredPanel.value = chosen;
  },
});
</script>

<template>
  <template v-if="wide">
    <div v-if="!over" class="keys"><slot name="keyboard" /></div>
    <section class="column words" aria-labelledby="words-title">
      <h2 id="words-title" class="section-title">{{ t('game.words.label') }}</h2>
      <component :is="CONTENT.words" />
    </section>
    <section class="column tips" tabindex="0" :aria-label="t('solver.panels.label')">
      <template v-if="!over || stuck">
        <h2 class="section-title">{{ t(stuck ? 'solver.panels.repairs' : 'game.suggestions.label') }}</h2>
        <component :is="CONTENT.tips" />
      </template>
      <h2 class="section-title">{{ t('solver.known.title') }}</h2>
      <component :is="CONTENT.known" v-if="known" v-bind="known" />
    </section>
  </template>
  <div v-else-if="!over || status === 'lost'" class="drawer" :class="{ tall: panel !== 'keyboard' }">
    <PanelTabs v-if="!over" v-model="panel" />
    <div
      id="solver-panel"
      class="panel"
      :role="over ? undefined : 'tabpanel'"
      :aria-labelledby="over ? undefined : `tab-${panel}`"
      :tabindex="panel === 'known' ? 0 : undefined"
    >
      <slot v-if="panel === 'keyboard'" name="keyboard" />
      <template v-else>
        <h2 class="visually-hidden">{{ t(`solver.panels.${panel}`) }}</h2>
        <component :is="CONTENT[panel]" v-if="panel !== 'known'" />
        <component :is="CONTENT.known" v-else-if="known" v-bind="known" />
      </template>
    </div>
  </div>
</template>

<style scoped>
.drawer,
.panel,
.column {
  --word-column-min-height: 7rem;

  position: relative;
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.drawer {
  grid-area: panel;
}

.tall {
  height: var(--drawer-height);
}

.panel {
  flex: 1;
  padding-top: var(--space-2);
}

.tall .panel {
  margin-inline: -5px;
  padding-inline: 5px;
  overflow-y: auto;
  overscroll-behavior: contain;
}

.keys {
  grid-area: panel;
}

/* The phone's own keyboard would cover the words that a search finds, so they move to the top. */
@media (pointer: coarse) {
  .drawer:has([type='search']:focus) {
    position: absolute;
    inset: 0;
    z-index: 1;
    height: auto;
    padding: 0 var(--space-2) var(--space-2);
    background: var(--bg);
  }
}

.column {
  gap: var(--space-2);
  padding: 5px;
}

.words {
  grid-area: words;
}

.tips {
  grid-area: tips;
  overflow-y: auto;
  scrollbar-width: thin;
}

h2 {
  margin: 0;
}

h2:not(:first-child) {
  margin-top: var(--space-3);
}
</style>
