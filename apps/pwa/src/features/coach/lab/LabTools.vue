<script setup lang="ts">
import { alphabetOf } from '@raadgever/engine';
import { computed, ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { useRoute, useRouter } from 'vue-router';
import type { GameChoice } from '@/services/game-choice';
import AppSwitch from '@/ui/controls/AppSwitch.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import FixedTool from './FixedTool.vue';
import { type Tool, TOOLS } from './question';
import RankingTool from './RankingTool.vue';
import SheetTool from './SheetTool.vue';
import TreeTool from './TreeTool.vue';

const { choice } = defineProps<{ choice: GameChoice }>();
const { t } = useI18n();
const [route, router] = [useRoute(), useRouter()];

const tool = computed<Tool>({
  get: () => TOOLS.find((name) => name === route.query.tool) ?? 'ranking',
  set: (name) => void router.replace({ query: { tool: name } }),
});
const options = computed(() => TOOLS.map((value) => ({ value, label: t(`lab.tools.${value}`) })));
const text = ref('');
const start = ref(choice.rules.firstTileGiven ? alphabetOf(choice.rules).tiles[0] : undefined);
const isProof = ref(false);

/** A word is a link, so Back returns to the table that it stood in. */
function carry(words: string, to: Tool): void {
  text.value = words;
  void router.push({ query: { tool: to } });
}
</script>

<template>
  <div class="page lab">
    <SegmentedControl v-model="tool" :label="t('lab.title')" :options="options" :columns="2" hide-label />
    <!-- All stay mounted, so that work goes on and results remain while another tool is shown. -->
    <div v-show="tool === 'ranking'" class="stack">
      <RankingTool v-model:start="start" v-bind="{ choice, isProof }" @pick="carry($event, 'sheet')" />
    </div>
    <div v-show="tool === 'fixed'" class="stack">
      <FixedTool
        v-model:start="start"
        v-model:text="text"
        v-bind="{ choice, isProof }"
        @pick="carry($event, 'tree')"
      />
    </div>
    <div v-show="tool === 'sheet'" class="stack">
      <SheetTool v-model:text="text" v-bind="{ choice, isProof }" :is-shown="tool === 'sheet'" />
    </div>
    <div v-show="tool === 'tree'" class="stack">
      <TreeTool v-model:start="start" v-model:text="text" v-bind="{ choice, isProof }" />
    </div>
    <AppSwitch v-model="isProof" :label="t('lab.prove')" :hint="t('lab.proveHint')" />
    <p v-if="choice.boards" class="muted">{{ t('lab.oneBoard') }}</p>
  </div>
</template>

<style scoped>
.lab :deep(.results) {
  gap: var(--space-1);
  margin: 0;
  padding: 0;
  list-style: none;
}
</style>
