<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { gameChoice } from '@/services/game-choice';
import { changeEdits, listEditsFor, placing, storedEditsFor } from '@/services/list-edits';
import { type Side, SIDES, wordsIn, without } from '@/services/list-edits-document';
import { lookUpWord } from '@/services/solver';
import { showToast } from '@/services/toast';
import AppButton from '@/ui/controls/AppButton.vue';
import SegmentedControl from '@/ui/controls/SegmentedControl.vue';
import WordColumn from '@/ui/game/WordColumn.vue';

const MOST_ROWS = 6;

const { t, n } = useI18n();
const edits = computed(() => storedEditsFor(gameChoice.value));
// A removed word counts nowhere else.
const sides = computed(() => {
  const shown = SIDES.map((name) => [
    name,
    without(edits.value[name], name === 'remove' ? [] : edits.value.remove),
  ]);
  return Object.fromEntries(shown) as Record<Side, readonly string[]>;
});
const options = computed(() =>
  SIDES.filter((name) => name === 'add' || name === 'remove' || sides.value[name].length > 0).map(
    (value) => ({
      value,
      label: `${t(`words.sides.${value}`)} (${n(sides.value[value].length)})`,
    }),
  ),
);
const side = ref(
  SIDES.reduce((most, name) => (sides.value[name].length > sides.value[most].length ? name : most)),
);
// The column counts on words that are nearly in order already.
const words = computed(() => [...sides.value[side.value]].sort());
const action = computed(() => t(side.value === 'remove' ? 'words.putBack' : 'words.takeOut'));

// Shows the side that has just grown, so that the player sees where a word went.
watch(sides, (now, before) => {
  const stays = options.value.some(({ value }) => value === side.value);
  side.value = SIDES.find((name) => now[name].length > before[name].length) ?? (stays ? side.value : 'add');
});

/** A word that only the player's own edits had brought in must be added again. */
async function putBack(word: string): Promise<void> {
  const choice = gameChoice.value;
  const listed = await lookUpWord(choice.rules, word, { ...listEditsFor(choice), remove: [] });
  const current = storedEditsFor(choice);
  const changes = listed ? { remove: without(current.remove, [word]) } : placing(current, 'add', [word]);
  showToast(t('words.done.putBack', { word: word.toUpperCase() }), { undo: changeEdits(choice, changes) });
}

function takeOut(word: string): void {
  const undo = changeEdits(gameChoice.value, { [side.value]: without(edits.value[side.value], [word]) });
  showToast(t('words.done.takenBack', { word: word.toUpperCase() }), { undo });
}

function clear(names: readonly Side[], done: string): void {
  const undo = changeEdits(gameChoice.value, Object.fromEntries(names.map((name) => [name, []])));
  showToast(done, { undo });
}
</script>

<template>
  <section class="card stack">
    <h2>{{ t('words.edits') }}</h2>
    <SegmentedControl v-model="side" :label="t('words.edits')" :options="options" :columns="2" hide-label />
    <WordColumn
      v-if="words.length > 0"
      :key="side"
      :words="words"
      :label="t(`words.sides.${side}`)"
      :action="action"
      :style="{ '--word-column-min-height': `calc(4.75rem + ${Math.min(words.length, MOST_ROWS) * 40}px)` }"
      @pick="side === 'remove' ? putBack($event) : takeOut($event)"
    />
    <p v-else class="muted">{{ t(`words.none.${side}`) }}</p>
    <AppButton
      v-if="side !== 'add' && side !== 'remove'"
      variant="ghost"
      size="sm"
      @click="clear([side], t('words.done.cleared', { side: t(`words.sides.${side}`) }))"
    >
      {{ t('words.clear', { side: t(`words.sides.${side}`) }) }}
    </AppButton>
    <AppButton
      v-if="wordsIn(edits).length > 0"
      variant="ghost"
      size="sm"
      @click="clear(SIDES, t('words.done.reset'))"
    >
      {{ t('words.reset') }}
    </AppButton>
  </section>
</template>
