<script setup lang="ts">
import { Plus } from '@lucide/vue';
import { computed, onMounted } from 'vue';
import { useI18n } from 'vue-i18n';
import { announce } from '@/services/announce';
import AppButton from '@/ui/controls/AppButton.vue';
import { useSession } from '../state/session';
import { board, changeBoard, game, status } from '../state/stored-board';
import { useListed } from '../state/use-listed';

const { t } = useI18n();
const { actions } = useSession();
const won = computed(() => status.value === 'won');
const answer = computed(() => (won.value ? game.value.turns.at(-1)?.guess : board.value.answer));
const listed = useListed(() => answer.value);
const title = computed(() =>
  won.value ? t('solver.end.won', game.value.turns.length) : t('solver.end.lost'),
);

onMounted(() => {
  announce(title.value);
  // A game also ends when its number of guesses is lowered, and then it is not in the history yet.
  if (board.value.id === undefined) changeBoard((same) => same);
});
</script>

<template>
  <section class="end card" :class="{ won }">
    <h2>{{ title }}</h2>
    <p class="muted">
      {{ answer ? t('solver.end.answer', { word: answer.toUpperCase() }) : t('solver.end.which') }}
    </p>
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
      <AppButton variant="secondary" :to="`/coach/game/${board.id}`">
        {{ t('solver.end.review') }}
      </AppButton>
      <AppButton variant="primary" @click="actions.restart">{{ t('solver.menu.restart') }}</AppButton>
    </div>
  </section>
</template>

<style scoped>
.end {
  display: grid;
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

.buttons {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  width: 100%;
  margin-top: var(--space-2);
}

.buttons > * {
  flex: 1;
  padding-inline: var(--space-2);
  white-space: nowrap;
}

@keyframes rise {
  from {
    translate: 0 1rem;
  }
}
</style>
