import { RaadgeverError, suggestAlphabet } from '@raadgever/engine';
import { type Ref, ref, shallowRef, watch } from 'vue';
import { useI18n } from 'vue-i18n';
import { describeError } from '@/services/errors';
import { readFileBytes } from '@/services/files';
import { chooseGame, describeGame, type GameChoice, gameChoice } from '@/services/game-choice';
import { changeEdits, listEditsFor, placing, storedEditsFor } from '@/services/list-edits';
import { type Side, SIDES, type StoredEdits, without } from '@/services/list-edits-document';
import { listKeyOf } from '@/services/list-key';
import { inWorker, sourceOf } from '@/services/solver';
import type { ListFile, Purpose } from '@/services/solver/list-files';
import { showToast } from '@/services/toast';
import { codePageOf } from './alphabet';
import { changeChecked } from './edit';
import { isEditsFile, readEdits } from './edits-file';

export interface Report {
  readonly file: File;
  /** The list that it is about. */
  readonly key: string;
  readonly tone: 'success' | 'info' | 'danger';
  readonly text: string;
  readonly notes?: readonly string[];
  readonly skipped?: readonly string[];
  /** With these letters, the file would be read as it is written. */
  readonly alphabet?: string;
  /** The file is not UTF-8, and may be in this code page. */
  readonly codePage?: string;
  /** The list held most of the words already, as it would the game's answers. */
  readonly mayBeAnswers?: boolean;
  readonly undo?: () => void;
}

type Outcome = Omit<Report, 'file' | 'key'> & { readonly game?: GameChoice };

export interface ListImport {
  readonly busy: Ref<boolean>;
  readonly report: Ref<Report | undefined>;
  /** With a `game`, that becomes the chosen one if the file can be used. */
  importFile(file: File, purpose: Purpose, game?: GameChoice): Promise<void>;
}

const MOST_LETTERS_NAMED = 12;

function changesFor(
  edits: StoredEdits,
  purpose: Purpose,
  { words, weights }: ListFile,
): Partial<StoredEdits> {
  if (purpose === 'add' || purpose === 'past') return placing(edits, purpose, words);
  if (purpose === 'likely') return { likely: words };
  return purpose === 'own'
    ? { own: words, only: [], weights }
    : { only: words, weights: weights ?? (edits.own && edits.weights) };
}

function nameLetters(letters: readonly string[]): string {
  return letters.slice(0, MOST_LETTERS_NAMED).join(' ') + (letters.length > MOST_LETTERS_NAMED ? ' …' : '');
}

export function useImport(): ListImport {
  const { t, n } = useI18n();
  const busy = ref(false);
  const report = shallowRef<Report>();
  const counted = (key: string, count: number): string => t(key, { count: n(count) }, count);

  watch(gameChoice, (choice) => {
    if (report.value?.key !== listKeyOf(choice)) report.value = undefined;
  });

  function notesOn({ figures, foreign }: ListFile): string[] {
    const folded = foreign.flatMap(({ letter, playedAs }) => (playedAs ? `${letter}→${playedAs}` : []));
    const refused = foreign.flatMap(({ letter, playedAs }) => (playedAs ? [] : letter));
    return [
      figures === 'none' ? '' : t(`words.report.figures.${figures}`),
      folded.length > 0 ? t('words.report.folded', { letters: nameLetters(folded) }) : '',
      refused.length > 0 ? t('words.report.foreign', { letters: nameLetters(refused) }) : '',
    ].filter(Boolean);
  }

  async function importWords(file: File, purpose: Purpose, choice: GameChoice): Promise<Outcome> {
    const source = sourceOf(choice.rules, listEditsFor(choice));
    const read = await inWorker('readListFile', source, await readFileBytes(file), purpose);
    const { words, listed, skipped, foreign } = read;
    const edits = storedEditsFor(choice);
    // Only adding a word takes back its removal.
    const kept = purpose === 'add' ? words : without(words, edits.remove);
    const count = purpose === 'past' ? without(kept, edits.past).length : kept.length;
    const changes = count > 0 || (purpose !== 'add' && purpose !== 'past');
    const hasForeign = foreign.some(({ playedAs }) => !playedAs);
    const reasons = Object.entries({ listed, removed: words.length - kept.length, ...skipped }).filter(
      ([, number]) => number > 0,
    );
    return {
      undo: changes ? await changeChecked(choice, changesFor(edits, purpose, read)) : undefined,
      tone: changes ? 'success' : 'info',
      text: counted(`words.imported.${purpose}`, count),
      notes: notesOn(read),
      skipped: reasons.map(([reason, number]) =>
        counted(`words.skipped.${reason === 'unplayable' && hasForeign ? 'foreign' : reason}`, number),
      ),
      alphabet: suggestAlphabet(
        choice.rules,
        foreign.map(({ letter }) => letter),
      ),
      mayBeAnswers: listed > words.length,
    };
  }

  async function importEdits(file: File, choice: GameChoice): Promise<Outcome> {
    const { game, edits } = await readEdits(file, choice);
    const emptied = Object.fromEntries(SIDES.map((side): [Side, string[]] => [side, []]));
    const undo = changeEdits(game, { ...emptied, weights: undefined, keepsPast: undefined, ...edits });
    return { game, undo, tone: 'success', text: t('words.imported.edits', { game: describeGame(game) }) };
  }

  function refusal(error: unknown, { rules }: GameChoice): Outcome {
    const { code, details } = error instanceof RaadgeverError ? error : { code: '', details: undefined };
    const letters = [...String(details?.letters ?? '')];
    const cause = code === 'bad-save' ? t('words.report.badBackup') : describeError(error);
    const otherLength = Number(details?.['other-length'] ?? 0);
    return {
      tone: 'danger',
      text: `${cause} ${t('words.unchanged')}`,
      notes: [
        letters.length > 0 ? t('words.report.foreign', { letters: nameLetters(letters) }) : '',
        code === 'bad-list' && details?.line ? t('words.report.openQuote', { line: details.line }) : '',
        letters.length === 0 && details?.unplayable ? t('words.report.expected') : '',
      ].filter(Boolean),
      skipped: otherLength > 0 ? [counted('words.skipped.other-length', otherLength)] : [],
      alphabet: suggestAlphabet(rules, letters),
      codePage: code === 'bad-encoding' ? codePageOf(rules) : undefined,
    };
  }

  async function importFile(file: File, purpose: Purpose, choice = gameChoice.value): Promise<void> {
    busy.value = true;
    let outcome: Outcome;
    try {
      outcome = await ((await isEditsFile(file))
        ? importEdits(file, choice)
        : importWords(file, purpose, choice));
      const game = outcome.game ?? choice;
      const { undo } = outcome;
      const before = gameChoice.value;
      if (undo && listKeyOf(game) !== listKeyOf(before)) {
        chooseGame(game);
        outcome = { ...outcome, undo: () => (undo(), chooseGame(before)) };
      }
      if (outcome.undo)
        showToast(outcome.text, { undo: () => ((report.value = undefined), outcome.undo?.()) });
    } catch (error) {
      outcome = refusal(error, choice);
    }
    report.value = { ...outcome, file, key: listKeyOf(gameChoice.value) };
    busy.value = false;
  }

  return { busy, report, importFile };
}
