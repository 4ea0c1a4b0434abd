import { useBroadcastChannel, useEventListener, useIntervalFn } from '@vueuse/core';
import { onBeforeUnmount, onMounted, type Ref, ref, shallowRef, watch } from 'vue';
import { newId } from '@/services/id';
import { ownDatabase } from '@/services/storage';
import { useTicker } from '@/services/use-ticker';
import type { Scene } from '../director/scene';

// The window with the controls runs and saves the show. A second screen only draws what it is sent.

type Message =
  | { readonly type: 'scene'; readonly from: string; readonly scene: Scene; readonly clockMs: number | null }
  | { readonly type: 'clock'; readonly from: string; readonly clockMs: number | null }
  | { readonly type: 'gone'; readonly from: string }
  | { readonly type: 'hello' }
  | { readonly type: 'tick' | 'ping'; readonly to: string }
  | { readonly type: 'key'; readonly to: string; readonly key: string };

const PING_MS = 1000;
/** A window that crashes does not sign off, and is given up after this many pings. */
const MOST_UNANSWERED = 4;
/** The window's name makes a second request find the same one. */
export const SCREEN_WINDOW = 'raadgever-show';

/** A copy of the app under another path has shows of its own. */
function useLink(receive: (message: Message) => void): (message: Message) => void {
  const { data, post } = useBroadcastChannel<Message, Message>({ name: `${ownDatabase()} show` });
  watch(data, receive, { flush: 'sync' });
  return post;
}

/** Sends the studio to any second screen, and takes the keys that are pressed there and the time that passes. */
export function useTransmitter(
  scene: Readonly<Ref<Scene>>,
  clockMs: Readonly<Ref<number | null>>,
  { press, keepTime }: { press: (key: string) => void; keepTime: () => void },
): void {
  const from = newId();
  /** A closing window still gets messages, and an answer would bring its studio back. */
  let onAir = true;
  const post = useLink((message) => {
    if (message.type === 'hello') sendScene();
    if (!onAir || !('to' in message) || message.to !== from) return;
    if (message.type === 'key') press(message.key);
    else if (message.type === 'tick') keepTime();
    else sendClock();
  });

  function sendScene(): void {
    if (onAir) post({ type: 'scene', from, scene: scene.value, clockMs: clockMs.value });
  }

  function sendClock(): void {
    post({ type: 'clock', from, clockMs: clockMs.value });
  }

  function signOn(): void {
    onAir = true;
    sendScene();
  }

  function signOff(): void {
    onAir = false;
    post({ type: 'gone', from });
  }

  watch(scene, sendScene);
  watch(clockMs, sendClock);
  onMounted(signOn);
  onBeforeUnmount(signOff);
  useEventListener('pageshow', signOn);
  useEventListener('pagehide', signOff);
}

export interface Receiver {
  /** Undefined while no window has the controls. */
  readonly scene: Readonly<Ref<Scene | undefined>>;
  readonly clockMs: Readonly<Ref<number | null>>;
  press(key: string): void;
}

export function useReceiver(): Receiver {
  const scene = shallowRef<Scene>();
  const clockMs = ref<number | null>(null);
  let source = '';
  let unanswered = 0;

  const post = useLink((message) => {
    if (!('from' in message)) return;
    // Of two windows with controls, the one that plays counts; the other follows it, paused.
    const takesOver =
      message.type === 'scene' && (!message.scene.paused || !scene.value || scene.value.paused);
    if (takesOver) source = message.from;
    if (message.from !== source) return;
    unanswered = 0;
    if (message.type === 'scene') scene.value = message.scene;
    if (message.type === 'gone') search();
    else clockMs.value = message.clockMs;
  });

  function search(): void {
    scene.value = undefined;
    post({ type: 'hello' });
  }

  onMounted(search);
  useIntervalFn(
    () => (scene.value && unanswered++ < MOST_UNANSWERED ? post({ type: 'ping', to: source }) : search()),
    PING_MS,
  );
  useTicker(
    () => scene.value?.paused === false,
    () => post({ type: 'tick', to: source }),
  );
  return { scene, clockMs, press: (key) => post({ type: 'key', to: source, key }) };
}
