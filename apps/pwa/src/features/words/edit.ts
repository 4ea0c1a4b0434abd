import { RaadgeverError } from '@raadgever/engine';
import type { GameChoice } from '@/services/game-choice';
import { changeEdits, listEditsFor } from '@/services/list-edits';
import { type StoredEdits, withSides, without } from '@/services/list-edits-document';
import { inWorker, sourceOf } from '@/services/solver';

/** Makes the changes, unless they leave the game without an answer. Returns the function that undoes them. */
export async function changeChecked(choice: GameChoice, changes: Partial<StoredEdits>): Promise<() => void> {
  const current = listEditsFor(choice);
  const changed = { ...current, ...changes };
  const edits = { ...withSides(changed, (side) => changed[side] ?? []), defaults: current.defaults };
  const noAnswer = new RaadgeverError('empty-list', 'No answer would be left.', { cause: 'no-answer' });
  if (changes.likely && edits.likely && without(edits.likely, edits.remove).length === 0) throw noAnswer;
  await inWorker('checkList', sourceOf(choice.rules, edits)).catch((error: unknown) => {
    throw error instanceof RaadgeverError && error.code === 'empty-list' ? noAnswer : error;
  });
  return changeEdits(choice, changes);
}
