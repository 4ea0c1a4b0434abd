<script setup lang="ts">
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import { type GameChoice, gameChoice } from '@/services/game-choice';
import WordForm from '@/ui/game/WordForm.vue';
import { gameWithAlphabet } from './alphabet';

const { suggested } = defineProps<{ suggested: string }>();
const emit = defineEmits<{ accept: [game: GameChoice] }>();
const { t } = useI18n();
const letters = ref(suggested);
const problem = ref('');

function accept(): void {
  try {
    const game = gameWithAlphabet(gameChoice.value, letters.value);
    problem.value = '';
    emit('accept', game);
  } catch (error) {
    problem.value = describeError(error);
  }
}
</script>

<template>
  <p class="muted">{{ t('words.alphabet.offer') }}</p>
  <WordForm
    v-model="letters"
    class="offer"
    :label="t('words.alphabet.field')"
    :action="t('words.alphabet.accept')"
    :problem="problem"
    @submit="accept"
  />
</template>

<style scoped>
.offer {
  display: grid;
  gap: var(--space-2);
}

.offer :deep(.field) {
  width: 100%;
}
</style>
