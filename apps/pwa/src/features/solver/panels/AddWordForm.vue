<script setup lang="ts">
import { joinTiles, judge, splitWord } from '@raadgever/engine';
import { ref } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import WordForm from '@/ui/game/WordForm.vue';
import { useSession } from '../state/session';
import { game, status } from '../state/stored-board';

const { t } = useI18n();
const { actions } = useSession();
const text = ref('');
const problem = ref('');

/** Why a word cannot be the answer, since adding such a word would change nothing on the board. */
function findConflict(word: string): string {
  const { rules, turns, start, known = [] } = game.value;
  const [tiles, shown] = [splitWord(word, rules), { word: word.toUpperCase() }];
  const row = turns.findIndex(({ guess, result }) => judge(guess, word, rules) !== result);
  if (row >= 0) return t('solver.repairs.conflict', { ...shown, row: row + 1 });
  const fits =
    (!start || tiles[0] === start) && known.every(({ position, tile }) => tiles[position] === tile);
  return fits ? '' : t('solver.repairs.conflictGiven', shown);
}

function add(): void {
  const { rules } = game.value;
  try {
    const word = joinTiles(splitWord(text.value, rules), rules);
    problem.value = findConflict(word);
    actions.addWord(word);
    if (status.value === 'lost' && !problem.value) actions.pick(word);
    text.value = '';
  } catch (error) {
    problem.value = describeError(error);
  }
}
</script>

<template>
  <WordForm
    v-model="text"
    :label="t('solver.repairs.word')"
    :action="t('solver.card.add')"
    :problem="problem"
    @submit="add"
  />
</template>
