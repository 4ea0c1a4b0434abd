import { t } from '@/locales';
import { type GameChoice, gameChoice, rememberedChoice } from '../game-choice';
import { listEditsFor } from '../list-edits';
import { inWorker, sourceOf } from '../solver';
import { showToast } from '../toast';
import { type PictureGame, pictureGameOf } from './picture-game';

export interface OpenedPicture extends PictureGame {
  /** What the player should know besides the rows, in whole sentences. */
  readonly remarks: readonly string[];
}

interface Reading extends PictureGame {
  readonly listed: number | undefined;
}

/** One game for each language that is installed with the app. */
const OTHER_GAMES = ['wordle', 'woordle'] as const;

async function readAs(choice: GameChoice, file: Blob): Promise<Reading> {
  const rows = await inWorker('readPictureFile', sourceOf(choice.rules, listEditsFor(choice)), file);
  return { ...pictureGameOf(rows, choice), listed: rows.listed };
}

const countDoubts = ({ boards }: Reading): number => boards.flat().filter(({ part }) => part).length;

/**
 * The picture may be of another game than the chosen one, which shows in the language of its words. Languages
 * share many words, and the wrong list bends others into its own, so one word that is missing or in doubt is enough.
 */
async function readInItsLanguage(chosen: GameChoice, file: Blob): Promise<Reading> {
  const own = await readAs(chosen, file);
  if (own.listed === undefined || chosen.preset === 'custom' || chosen.rules.firstTileGiven) return own;
  const doubts = own.listed < 1 ? Infinity : countDoubts(own);
  if (doubts === 0) return own;
  for (const choice of OTHER_GAMES.map(rememberedChoice)) {
    if (choice.rules.language === chosen.rules.language) continue;
    // The first reading stands if this list cannot be had.
    const other = await readAs(choice, file).catch(() => undefined);
    if (other?.listed === 1 && other.choice.preset === choice.preset && countDoubts(other) < doubts)
      return other;
  }
  return own;
}

/** Reads a picture in the worker. Gives nothing, and says so, if its board is still empty. */
export async function openPicture(file: Blob): Promise<OpenedPicture | undefined> {
  const chosen = gameChoice.value;
  const closeToast = showToast(t('picture.reading'));
  const { listed, ...game } = await readInItsLanguage(chosen, file).finally(closeToast);
  if (game.boards.every((turns) => turns.length === 0)) return void showToast(t('picture.empty'));
  const remarks = [
    ...(game.hasOthers ? [t('picture.firstOnly')] : []),
    ...(listed === 0 ? [t('picture.foreign', { game: t(`games.${chosen.preset}`) })] : []),
  ];
  return { ...game, remarks };
}
