<script setup lang="ts">
import { Ellipsis, Undo2 } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { announce } from '@/services/announce';
import HeaderActions from '@/ui/controls/HeaderActions.vue';
import IconButton from '@/ui/controls/IconButton.vue';
import { marksOfKeys } from '@/ui/game/cells';
import GameKeyboard from '@/ui/game/GameKeyboard.vue';

import { useGameWording } from '@/ui/game/wording';
import ActionBar from './entry/ActionBar.vue';
import AdviceCard from './cards/AdviceCard.vue';
import { canStepBack } from './state/board';
import EndCard from './cards/EndCard.vue';
import { lagging } from '@/services/later';
import { wide } from './layout';
import { provideSession } from './state/session';
import SolverBoard from './entry/SolverBoard.vue';
import SolverPanels from './panels/SolverPanels.vue';
import { board, game } from './state/stored-board';
import { useBoardKeys } from './entry/use-board-keys';

const MenuSheet = defineAsyncComponent(() => import('./MenuSheet.vue'));

const { t } = useI18n();
const { countWords } = useGameWording();
const session = provideSession();
const { row, actions, advice, searching, look, over } = session;
const { press, canSplit } = useBoardKeys(session);
const keyMarks = lagging(() => marksOfKeys(game.value.turns, game.value.rules));
const menuOpen = ref<boolean>();
// Read in the template, these would redraw the page for every tile that is tapped.
const canUndo = computed(() => canStepBack(board.value));
const offersSplit = computed(() => canSplit.value && !row.draft.value.picked);

// Removing a control that has the focus forces a layout of the half-changed page.
watch(over, () => {
  if (document.activeElement?.closest('.solver'))
    document.querySelector('main')?.focus({ preventScroll: true });
});

watch(searching, (busy) => {
  if (busy || !advice.value) return;
  const [words, word] = [countWords(advice.value.count), advice.value.suggestions[0]?.word];
  announce(word ? t('solver.notices.advice', { words, word }) : t('solver.card.stuck'));
});
</script>

<template>
  <div class="solver" :class="{ wide, over }">
    <HeaderActions>
      <IconButton :icon="Undo2" :label="t('solver.undo')" :disabled="!canUndo" @click="actions.undo" />
      <IconButton :icon="Ellipsis" :label="t('solver.menu.title')" @click="menuOpen = true" />
    </HeaderActions>
    <SolverBoard class="board-area" />
    <template v-if="!over">
      <AdviceCard class="card-area" />
      <ActionBar class="action-area" />
    </template>
    <EndCard v-else class="card-area" />
    <SolverPanels>
      <template #keyboard>
        <GameKeyboard
          :spelling="game.rules"
          :marks="keyMarks"
          :look="look"
          :can-split="offersSplit"
          hide-enter
          @press="press"
        />
      </template>
    </SolverPanels>
    <MenuSheet v-if="menuOpen !== undefined" v-model:open="menuOpen" />
  </div>
</template>

<style scoped>
.solver {
  --drawer-height: clamp(12rem, 54dvh - 7rem, 24rem);
  --key-height: clamp(2.25rem, 5.8dvh, 3.25rem);

  display: grid;
  flex: 1;
  grid-template: 'board' minmax(6rem, 1fr) 'card' 'actions' 'panel' / minmax(0, 1fr);
  gap: clamp(4px, 0.9dvh, 10px);
  width: 100%;
  max-width: 32rem;
  min-height: 0;
  margin-inline: auto;
  padding: 2px var(--space-2) var(--space-2);
}

.board-area {
  grid-area: board;
}

.card-area {
  grid-area: card;
}

.action-area {
  grid-area: actions;
}

.wide {
  grid-template:
    'board words' minmax(6rem, 1fr)
    'board tips' minmax(0, 0.25fr)
    'card tips'
    'actions tips'
    'panel tips' / minmax(0, 30rem) minmax(17rem, 22rem);
  justify-content: center;
  column-gap: var(--space-5);
  max-width: none;
  padding: var(--space-2) var(--space-4) var(--space-4);
}

@media (min-width: 68rem) {
  .wide {
    grid-template:
      'tips board words' minmax(6rem, 1fr)
      'tips card words'
      'tips actions words'
      'tips panel words' / minmax(19rem, 23rem) minmax(0, 30rem) minmax(16rem, 19rem);
  }
}

@media (orientation: landscape) and (max-height: 34rem) and (min-width: 34rem) {
  .solver:not(.wide) {
    --drawer-height: auto;
    --key-height: clamp(2rem, (100dvh - 13.75rem) / 3, 3.25rem);
    --advice-height: 0;

    grid-template:
      'card card' auto
      'board panel' minmax(0, 1fr)
      'board actions' auto / minmax(0, 1fr) minmax(19rem, 1.15fr);
    column-gap: var(--space-3);
    max-width: 56rem;
  }

  .solver.over:not(.wide) {
    grid-template: 'board card' auto 'board panel' minmax(0, 1fr) / minmax(0, 1fr) minmax(19rem, 1.15fr);
  }
}
</style>
