import { useEventListener } from '@vueuse/core';
import { computed, type ComputedRef, reactive, ref, watch } from 'vue';
import { isForField, useKeys } from '@/ui/game/use-keys';
import { showResults } from '../documents';
import { isSameName, standingsOf } from '../evening';
import { saveDraft } from '../saved-shows';
import { waitsForNext, waitsForWord } from './pacing';
import type { Controls, Scene } from './scene';
import { useAttempt } from './use-attempt';
import type { Director } from './use-director';

export interface Exits {
  leave(): void;
  rematch(): void;
}

/** A rematch is played on the keyboard of the show before it. */
const realKeyboard = ref(false);

/** Whether a key writes or confirms, unlike Tab, Shift and the function keys. */
function isWritingKey(key: string): boolean {
  return key.length === 1 || key === 'Enter' || key === 'Backspace';
}

/** Turns keys and taps into moves, and the director's state into a scene. */
export function useControls(director: Director, exits: Exits): [ComputedRef<Scene>, Controls] {
  const { view, cue, hold, open, paused, play } = director;
  // Before the row listens, which takes the keys that these leave.
  useKeys(steer);
  const { typing, tiles, call } = useAttempt(director);
  const digits = ref('');
  watch(cue, () => (digits.value = ''));

  function proceed(): void {
    if (paused.value) paused.value = false;
    else if (!open.value) return;
    else if (call.value === 'awaited') saveDraft({ called: true });
    else if (view.value.stage === 'end') exits.rematch();
    else if (view.value.stage === 'draw') play({ type: 'draw' });
    else if (waitsForNext(view.value)) play({ type: 'next' });
  }

  function pick(number: number): void {
    const { numbers, crossed } = view.value.teams[view.value.turn].card;
    if (numbers.includes(number) && !crossed.includes(number)) play({ type: 'pick', number });
    digits.value = '';
  }

  function typeNumber(key: string): boolean {
    if (/^\d$/.test(key)) digits.value = (digits.value.length < 2 ? digits.value : '') + key;
    else if (key === 'Backspace') digits.value = digits.value.slice(0, -1);
    else if (key === 'Enter') pick(Number(digits.value));
    else return false;
    return true;
  }

  function steer(key: string): boolean {
    if (key === 'Escape' && view.value.stage !== 'end') return (paused.value = true);
    if (open.value && view.value.stage === 'pick') return typeNumber(key);
    if (open.value && waitsForWord(view.value)) {
      // The second of two Enters on the stage before calls nothing, and a letter goes to the row.
      const calls = key === 'Enter' ? hold.value !== 'lead-in' : isWritingKey(key) && !/^\p{L}$/u.test(key);
      if (key === '?') play({ type: 'pass' });
      else if (call.value === 'awaited' && calls) proceed();
      else return false;
    } else if (key === 'Enter') proceed();
    else return false;
    return true;
  }

  useEventListener('keydown', (event) => {
    if (isWritingKey(event.key) && !event.ctrlKey && !event.metaKey && !isForField(event))
      realKeyboard.value = true;
  });

  const standings = computed(() => {
    const all = view.value.stage === 'end' ? standingsOf(showResults.value, Date.now()) : [];
    return view.value.teams.map((team) => all.find(({ name }) => isSameName(name, team.name)));
  });
  const scene = computed((): Scene => ({
    view: view.value,
    cue: cue.value,
    hold: hold.value,
    paused: paused.value,
    tiles: tiles.value,
    call: call.value,
    number: digits.value ? Number(digits.value) : undefined,
    standings: standings.value,
  }));
  const controls: Controls = reactive({
    open,
    realKeyboard,
    canSplit: typing.canSplit,
    press: (key: string) => steer(key) || typing.press(key),
    proceed,
    pass: () => play({ type: 'pass' }),
    pick,
    skipFinal: director.skipFinal,
    showKeyboard: () => void (realKeyboard.value = false),
    leave: () => void ((paused.value || open.value) && exits.leave()),
  });
  return [scene, controls];
}
