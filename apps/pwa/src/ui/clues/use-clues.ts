import { type Candidates, type ClueStep, type Game, makeClues } from '@raadgever/engine';
import { computed, type ComputedRef, shallowReactive } from 'vue';

export interface ClueSource {
  readonly game: Game;
  /** Those of this very game; absent while they are counted. */
  readonly candidates: Candidates | undefined;
  /** The word that the steps lead to; absent until the search has settled on one. */
  readonly word: string | undefined;
}

export interface Clues {
  /** The steps that the player has asked for. */
  readonly shown: ComputedRef<readonly ClueStep[]>;
  /** What the next tap gives. It is `waiting` until that is known. */
  readonly next: ComputedRef<'first' | 'next' | 'last' | 'waiting' | undefined>;
  /** The word, once the player has taken the last step. */
  readonly revealed: ComputedRef<string | undefined>;
  more(): void;
}

/** By position, so that the steps stay when a sheet closes or a row is undone, and start anew for each row. */
const asked = shallowReactive(new Map<string, number>());

/** For a new game, whose positions may have come up before. */
export function forgetClues(): void {
  asked.clear();
}

export function useClues(source: () => ClueSource): Clues {
  // Another word makes other steps, of which the same number could reach the last one unasked.
  const position = computed(() => JSON.stringify(source().game));
  const key = computed(() => `${position.value} ${source().word}`);
  const count = computed(() => asked.get(key.value) ?? asked.get(position.value) ?? 0);
  const steps = computed(() => {
    const { game, candidates, word } = source();
    return candidates && count.value > 0 ? makeClues(game, candidates, word) : undefined;
  });
  const isComplete = computed(() => source().word !== undefined || source().candidates?.words.length === 0);
  const shown = computed(() => steps.value?.slice(0, count.value) ?? []);

  const next = computed(() => {
    if (count.value === 0) return 'first';
    if (!steps.value) return 'waiting';
    const step = steps.value[count.value];
    if (step) return step.kind === 'word' ? 'last' : 'next';
    return isComplete.value || steps.value.length === 0 ? undefined : 'waiting';
  });

  return {
    shown,
    next,
    revealed: computed(() => shown.value.find((step) => step.kind === 'word')?.word),
    more() {
      if (next.value === 'first') asked.set(position.value, 1);
      else if (next.value === 'next' || next.value === 'last') asked.set(key.value, count.value + 1);
    },
  };
}
