import { t } from '@/locales';
import { gameChoice } from '../game-choice';
import { listEditsFor } from '../list-edits';
import { inWorker, sourceOf } from '../solver';
import { showToast } from '../toast';
import { type PictureGame, pictureGameOf } from './picture-game';

export interface OpenedPicture extends PictureGame {
  /** What the player should know besides the rows, in whole sentences. */
  readonly remarks: readonly string[];
}

/** Reads a picture in the worker. Gives nothing, and says so, if its board is still empty. */
export async function openPicture(file: Blob): Promise<OpenedPicture | undefined> {
  const choice = gameChoice.value;
  const closeToast = showToast(t('picture.reading'));
  const rows = await inWorker('readPictureFile', sourceOf(choice.rules, listEditsFor(choice)), file).finally(
    closeToast,
  );
  const game = pictureGameOf(rows, choice);
  if (game.boards.every((turns) => turns.length === 0)) return void showToast(t('picture.empty'));
  const remarks = [
    ...(game.hasOthers ? [t('picture.firstOnly')] : []),
    ...(rows.isForeign ? [t('picture.foreign', { game: t(`games.${choice.preset}`) })] : []),
  ];
  return { ...game, remarks };
}
