import {
  type Clue,
  type Family,
  isWin,
  type Remark,
  type ReviewedTurn,
  type Rules,
  splitWord,
} from '@raadgever/engine';
import { useI18n } from 'vue-i18n';
import { useGameWording } from '@/ui/game/wording';
import { gradeOf } from '@/ui/statistics/grades';

export interface Note {
  readonly tone: 'info' | 'warning' | 'success';
  readonly title: string;
  readonly text: string;
}

export interface ReviewWording {
  /** What the choice of word was worth. */
  describeChoice(turn: ReviewedTurn): string;
  /** What the colours did. */
  describeOutcome(turn: ReviewedTurn): string;
  describeRemark(remark: Remark, turn: ReviewedTurn): Note;
}

const TONES: Readonly<Record<Remark['kind'], Note['tone']>> = {
  unlisted: 'info',
  repeated: 'warning',
  'ignored-clues': 'warning',
  'good-probe': 'success',
  'beat-engine': 'success',
  gamble: 'warning',
  risk: 'warning',
  family: 'warning',
  'no-word-left': 'info',
};
const MOST_CLUES = 3;
const MOST_LOOK_ALIKES = 5;

export function useReviewWording(rules: Rules): ReviewWording {
  const { t, locale } = useI18n();
  const { countWords, formatChance } = useGameWording();
  const upper = (word: string | null): string => word?.toUpperCase() ?? '';
  const list = (items: readonly string[]): string => new Intl.ListFormat(locale.value).format(items);

  /** Clues of a kind share a sentence where they can. */
  function describeClues(clues: readonly Clue[]): string {
    const groups = { absent: [] as string[], fixed: [] as string[], missing: [] as string[] };
    const others: string[] = [];
    for (const clue of clues) {
      const tile = upper(clue.tile);
      const position = 'position' in clue ? clue.position + 1 : 0;
      const count = 'count' in clue ? clue.count : 1;
      if (clue.kind === 'absent') groups.absent.push(tile);
      else if (clue.kind === 'fixed') groups.fixed.push(t('coach.clues.place', { tile, position }));
      else if (clue.kind !== 'missing')
        others.push(t(`coach.clues.${clue.kind}`, { tile, position, count }, count));
      else if (count > 1) others.push(t('coach.clues.missingCopies', { tile, count }));
      else groups.missing.push(tile);
    }
    const shared = Object.entries(groups).flatMap(([kind, items]) =>
      items.length > 0 ? t(`coach.clues.${kind}`, { tiles: list(items) }, items.length) : [],
    );
    return [...shared, ...others].slice(0, MOST_CLUES).join(' ');
  }

  function familyFacts({ words, position, guessesLeft }: Family): Record<string, string | number> {
    return {
      pattern: upper(
        splitWord(words[0] ?? '', rules)
          .map((tile, at) => (at === position ? '_' : tile))
          .join(''),
      ),
      size: words.length,
      examples: words.slice(0, MOST_LOOK_ALIKES).join(', ') + (words.length > MOST_LOOK_ALIKES ? ', …' : ''),
      guesses: t('coach.guesses', guessesLeft),
    };
  }

  function remarkText(remark: Remark, { guess, best, outlook, bestOutlook }: ReviewedTurn): string {
    if (remark.kind === 'ignored-clues') return describeClues(remark.clues);
    const facts = {
      guess: upper(guess),
      best: upper(best),
      chance: formatChance(outlook?.winChance ?? 0),
      bestChance: formatChance(bestOutlook?.winChance ?? 0),
      ...('family' in remark && familyFacts(remark.family)),
      ...('word' in remark && { word: upper(remark.word) }),
      ...('tiles' in remark && { tiles: list(remark.tiles.map(upper)) }),
    };
    const testsPlaces = remark.kind === 'good-probe' && remark.tiles.length === 0;
    return t(`coach.remarks.${remark.kind}.${testsPlaces ? 'places' : 'text'}`, facts);
  }

  return {
    describeChoice({ guess, result, best, skill, before }) {
      if (skill === null) return t('coach.choice.none');
      const facts = { best: upper(best) };
      if (before === 1)
        return t(guess === best ? 'coach.choice.onlyWord' : 'coach.choice.missedOnlyWord', facts);
      const grade = guess === best ? 'best' : gradeOf('skill', skill);
      // Calling the winning word costly would be true beforehand, and sound absurd afterwards.
      const wasBold = isWin(result) && ['fair', 'poor'].includes(grade);
      return t(`coach.choice.${wasBold ? 'bold' : grade}`, facts);
    },
    describeOutcome({ result, before, after, luck }) {
      if (luck === null || before === 1) return '';
      if (isWin(result))
        return t(`coach.outcome.${luck >= 80 ? 'luckyHit' : 'hit'}`, { words: countWords(before) });
      if (after === before) return t('coach.outcome.nothing');
      return t(`coach.outcome.${gradeOf('luck', luck)}`);
    },
    describeRemark: (remark, turn) => ({
      tone: TONES[remark.kind],
      title: t(`coach.remarks.${remark.kind}.title`),
      text: remarkText(remark, turn),
    }),
  };
}
