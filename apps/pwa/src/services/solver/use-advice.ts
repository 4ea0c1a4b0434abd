import {
  type Advice,
  type Candidates,
  type Game,
  PRESETS,
  RaadgeverError,
  type Rules,
  type Solver,
  type Strategy,
} from '@raadgever/engine';
import { useEventListener } from '@vueuse/core';
import { computed, type MaybeRefOrGetter, onWatcherCleanup, type Ref, shallowRef, toValue, watch } from 'vue';
import type { PlayerList } from './list-source';
import { isAborted, useSolver } from './open-solver';

export interface AdviceOptions {
  readonly edits?: MaybeRefOrGetter<PlayerList | undefined>;
  readonly strategy?: MaybeRefOrGetter<Strategy | undefined>;
  readonly top?: MaybeRefOrGetter<number | undefined>;
  readonly rate?: MaybeRefOrGetter<readonly string[] | undefined>;
  /** `false` asks for the candidates alone. */
  readonly suggest?: MaybeRefOrGetter<boolean | undefined>;
}

export interface LiveAdvice<Words = Candidates, Tips = Advice> {
  /** While `counting`, still those of the game before, so that a list on screen does not flicker. */
  readonly candidates: Readonly<Ref<Words | undefined>>;
  /** Never that of the game before. It improves while `searching`. */
  readonly advice: Readonly<Ref<Tips | undefined>>;
  readonly counting: Readonly<Ref<boolean>>;
  readonly searching: Readonly<Ref<boolean>>;
  readonly error: Readonly<Ref<RaadgeverError | undefined>>;
  /** For short calls such as `groups`. A long call would take over from the search. */
  readonly solver: Readonly<Ref<Solver>>;
  retry(): void;
}

/** How a kind of game asks a solver for its words and its tips. */
export interface Questions<Played, Words, Tips> {
  candidates(solver: Solver, game: Played): Promise<Words>;
  suggest(solver: Solver, game: Played, options: { onAdvice: (tips: Tips) => void }): Promise<Tips>;
}

/** Keeps candidates and advice up to date for a game that changes. Without a game there are none. */
export function useAdvice(game: MaybeRefOrGetter<Game | undefined>, options: AdviceOptions = {}): LiveAdvice {
  return useAnswers<Game, Candidates, Advice>(game, options, {
    candidates: (solver, played) => solver.candidates(played),
    suggest: (solver, played, search) => solver.suggest(played, search),
  });
}

export function useAnswers<Played extends Pick<Game, 'rules'>, Words, Tips>(
  game: MaybeRefOrGetter<Played | undefined>,
  options: AdviceOptions,
  questions: Questions<Played, Words, Tips>,
): LiveAdvice<Words, Tips> {
  const candidates = shallowRef<Words>();
  const advice = shallowRef<Tips>();
  const counting = shallowRef(false);
  const searching = shallowRef(false);
  const error = shallowRef<RaadgeverError>();
  const attempt = shallowRef(0);

  // A pause without a game keeps the solver of the game before.
  const rules = computed<Rules>((last) => toValue(game)?.rules ?? last ?? PRESETS.woordkraker.rules);
  const solver = useSolver(rules, options.edits);
  // As text these are read deeply, and an equal copy starts no new search.
  const gameText = computed(() => JSON.stringify(toValue(game)));
  const searchText = computed(() => {
    const [strategy, top, rate] = [toValue(options.strategy), toValue(options.top), toValue(options.rate)];
    return toValue(options.suggest) === false ? undefined : JSON.stringify({ strategy, top, rate });
  });

  /** Within a watcher: shows what `request` gives, until the watcher runs again. */
  function follow<Value>(
    target: Ref<Value | undefined>,
    busy: Ref<boolean>,
    request: (signal: AbortSignal, show: (value: Value) => void) => Promise<Value>,
  ): void {
    const controller = new AbortController();
    const { signal } = controller;
    const show = (value: Value | undefined): void => {
      if (!signal.aborted) target.value = value;
    };
    busy.value = true;
    onWatcherCleanup(() => {
      controller.abort();
      busy.value = false;
    });
    void request(signal, show)
      .then(show, (cause: unknown) => {
        if (signal.aborted || isAborted(cause)) return;
        target.value = undefined;
        error.value =
          cause instanceof RaadgeverError ? cause : new RaadgeverError('worker-failed', `${cause}`);
      })
      .finally(() => {
        if (!signal.aborted) busy.value = false;
      });
  }

  watch(
    [solver, gameText, attempt],
    ([current, text]) => {
      if (text === undefined) candidates.value = undefined;
      else follow(candidates, counting, () => questions.candidates(current, JSON.parse(text)));
    },
    { immediate: true },
  );
  watch(
    [solver, gameText, searchText, attempt],
    ([current, text, search]) => {
      advice.value = undefined;
      error.value = undefined;
      if (text === undefined || search === undefined) return;
      follow(advice, searching, (signal, onAdvice) =>
        questions.suggest(current, JSON.parse(text), { ...JSON.parse(search), signal, onAdvice }),
      );
    },
    { immediate: true },
  );

  const retry = (): void => void attempt.value++;
  useEventListener('online', () => error.value && retry());

  return { candidates, advice, counting, searching, error, solver, retry };
}
