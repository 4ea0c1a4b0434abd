<script setup lang="ts">
import type { Game } from '@raadgever/engine';
import type { LiveAdvice } from '@/services/solver';
import type { Look } from '@/ui/game/cells';
import ClueSteps from './ClueSteps.vue';
import IdeaCheck from './IdeaCheck.vue';

const { look = 'classic' } = defineProps<{
  game: Game;
  /** What `useAdvice` gives for `game`. */
  live: LiveAdvice;
  look?: Look;
}>();
const emit = defineEmits<{ pick: [word: string] }>();
</script>

<template>
  <div class="stack">
    <ClueSteps
      :game="game"
      :candidates="live.counting.value ? undefined : live.candidates.value"
      :word="live.searching.value ? undefined : live.advice.value?.suggestions[0]?.word"
      :look="look"
      @pick="emit('pick', $event)"
    />
    <IdeaCheck
      :game="game"
      :solver="live.solver.value"
      :waiting="live.searching.value"
      @pick="emit('pick', $event)"
    />
  </div>
</template>
