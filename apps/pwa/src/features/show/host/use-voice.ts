import { useEventListener, useSpeechSynthesis, useTimeoutFn } from '@vueuse/core';
import { computed, onScopeDispose, type Ref, shallowReactive, shallowRef, triggerRef, watch } from 'vue';
import { settings } from '@/services/settings';
import { showChoices } from '../documents';

/** The device's own Dutch voice. */
export interface Voice {
  readonly available: Readonly<Ref<boolean>>;
  readonly speaking: Readonly<Ref<boolean>>;
  /** Says a line in place of the last. False if there is no voice, or it is muted. */
  say(line: string): boolean;
  hush(): void;
  /** Call this from a tap, as Safari lets a page speak only once it has done so in one. */
  wake(): void;
}

/** A voice that has not begun by then does not work. */
const SILENCE_MS = 3000;
/** The show waits for the voice, so a line that never reports its end is cut off. */
const LONGEST_LINE_MS = 15_000;
/** Errors that say nothing about the voice. */
const HARMLESS: readonly SpeechSynthesisErrorCode[] = ['interrupted', 'canceled', 'not-allowed'];

export function useVoice(): Voice {
  const installed = shallowRef<SpeechSynthesisVoice[]>([]);
  const broken = shallowReactive(new Set<string>());
  // A voice that is not local would send the show's words to another host, and fall silent offline.
  const voice = computed(() =>
    installed.value.find(
      ({ lang, localService, voiceURI }) =>
        localService && /^nl([-_]|$)/i.test(lang) && !broken.has(voiceURI),
    ),
  );
  const audible = computed(
    () => voice.value !== undefined && settings.value.sound && showChoices.value.voice,
  );
  const line = shallowRef('');
  const speech = useSpeechSynthesis(line, { lang: 'nl-NL', voice: voice as Ref<SpeechSynthesisVoice> });

  if (speech.isSupported.value) {
    const look = (): void => void (installed.value = speechSynthesis.getVoices());
    useEventListener(speechSynthesis, 'voiceschanged', look);
    look();
  }

  const patience = useTimeoutFn(() => speech.status.value === 'init' && giveUp(), SILENCE_MS, {
    immediate: false,
  });
  const limit = useTimeoutFn(hush, LONGEST_LINE_MS, { immediate: false });

  function hush(): void {
    patience.stop();
    limit.stop();
    if (installed.value.length === 0) return;
    // A cancelled line reports its end later, which would pass for the end of the next.
    Object.assign(speech.utterance.value, { onend: null, onerror: null });
    speech.stop();
  }

  function giveUp(): void {
    if (voice.value) broken.add(voice.value.voiceURI);
    hush();
  }

  function speak(text: string): void {
    hush();
    line.value = text;
    // The same line twice is two utterances.
    triggerRef(line);
    speech.speak();
  }

  function say(text: string): boolean {
    if (!audible.value) return false;
    speak(text);
    // The line counts from here, and not from its first sound.
    speech.toggle(true);
    patience.start();
    limit.start();
    return true;
  }

  watch(speech.error, (event) => event && (HARMLESS.includes(event.error) ? hush() : giveUp()));
  watch(audible, hush);
  onScopeDispose(hush);
  return {
    available: computed(() => voice.value !== undefined),
    speaking: speech.isPlaying,
    say,
    hush,
    wake: () => void (audible.value && speak('')),
  };
}
