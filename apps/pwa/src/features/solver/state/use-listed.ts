import { onWatcherCleanup, type Ref, ref, watch } from 'vue';
import { gameChoice } from '@/services/game-choice';
import { listEditsFor } from '@/services/list-edits';
import { lookUpWord } from '@/services/solver';

/** Whether the player's list holds a word. It counts as listed until the worker says otherwise. */
export function useListed(word: () => string | undefined): Readonly<Ref<boolean>> {
  const listed = ref(true);
  watch(
    [word, () => listEditsFor(gameChoice.value)],
    async ([current, edits]) => {
      let stale = false;
      onWatcherCleanup(() => (stale = true));
      listed.value = true;
      if (!current) return;
      // A worker that fails is reported with the advice.
      const found = await lookUpWord(gameChoice.value.rules, current, edits).then(Boolean, () => true);
      if (!stale) listed.value = found;
    },
    { immediate: true },
  );
  return listed;
}
