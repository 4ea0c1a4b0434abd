<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { announce } from '@/services/announce';
import { findGame } from '@/services/history';
import AppButton from '@/ui/controls/AppButton.vue';
import AddWordForm from '../panels/AddWordForm.vue';
import { useSession } from '../state/session';
import { board, changeBoard, game, status } from '../state/stored-board';
import { useListed } from '../state/use-listed';

const { t } = useI18n();
const { actions } = useSession();
const won = computed(() => status.value === 'won');
const answer = computed(() => (won.value ? game.value.turns.at(-1)?.guess : board.value.answer));
const listed = useListed(() => answer.value);
const title = computed(() =>
  won.value
    ? t('solver.end.won', game.value.turns.length)
    : t(board.value.stopped ? 'solver.end.stopped' : 'solver.end.lost'),
);

/** The game may have been deleted in the coach while it still stood here. */
function restoreRecord(): void {
  if (!findGame(board.value.id ?? '')) changeBoard((same) => same);
}

onMounted(() => announce(title.value));
</script>

<template>
  <section class="end card" :class="{ won }">
    <h2>{{ title }}</h2>
    <p v-if="answer" class="muted">
      {{ t('solver.end.answer', { word: answer.toUpperCase() }) }}
      <button v-if="!won" type="button" class="change" @click="actions.forgetAnswer">
        {{ t('solver.end.change') }}
      </button>
    </p>
    <AddWordForm
      v-else
      class="answer"
      :game="game"
      :label="t('solver.end.which')"
      :action="t('common.save')"
      @word="actions.pick"
    />
    <AppButton
      v-if="answer && !listed"
      variant="ghost"
      size="sm"
      :icon="Plus"
      @click="actions.addWord(answer)"
    >
      {{ t('solver.end.add') }}
    </AppButton>
    <div class="buttons">
      <AppButton variant="secondary" :to="`/coach/game/${board.id}`" @click="restoreRecord">
        {{ t('solver.end.review') }}
      </AppButton>
      <AppButton variant="primary" @click="actions.restart">{{ t('solver.menu.restart') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.end {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  justify-items: center;
  gap: var(--space-1);
  padding: var(--space-3);
  text-align: center;
  animation: rise var(--slow) var(--ease);
}

.won {
  padding-top: var(--space-5);
}

h2,
p {
  margin: 0;
}

.won h2 {
  color: var(--success);
  font-size: var(--text-xl);
}

.answer {
  width: 100%;
  margin-top: var(--space-1);
}

.change {
  min-height: 24px;
  padding-inline: var(--space-1);
  color: var(--accent);
  font-weight: 800;
}

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  width: 100%;
  margin-top: var(--space-2);
}

.buttons > * {
  flex: auto;
  padding-inline: var(--space-2);
}

@keyframes rise {
  from {
    translate: 0 1rem;
  }
}
</style>
