import { useBroadcastChannel, useEventListener } from '@vueuse/core';
import { onBeforeUnmount, onMounted, type Ref, ref, shallowRef, watch } from 'vue';
import { newId } from '@/services/id';
import type { Scene } from '../director/scene';
import { useTicker } from '../director/use-ticker';

// The window with the controls runs and saves the show. A second screen only draws what it is sent.

type Message =
  | { readonly type: 'scene'; readonly from: string; readonly scene: Scene; readonly clockMs: number | null }
  | { readonly type: 'clock'; readonly from: string; readonly clockMs: number | null }
  | { readonly type: 'gone'; readonly from: string }
  | { readonly type: 'hello' }
  | { readonly type: 'tick'; readonly to: string }
  | { readonly type: 'key'; readonly to: string; readonly key: string };

function useLink(receive: (message: Message) => void): (message: Message) => void {
  const { data, post } = useBroadcastChannel<Message, Message>({ name: 'raadgever-show' });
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
  const post = useLink((message) => {
    if (message.type === 'hello') send();
    else if (message.type === 'key' && message.to === from) press(message.key);
    else if (message.type === 'tick' && message.to === from) keepTime();
  });
  const send = (): void => post({ type: 'scene', from, scene: scene.value, clockMs: clockMs.value });
  const signOff = (): void => post({ type: 'gone', from });

  watch(scene, send);
  watch(clockMs, () => post({ type: 'clock', from, clockMs: clockMs.value }));
  onMounted(send);
  onBeforeUnmount(signOff);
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

  const post = useLink((message) => {
    if (!('from' in message)) return;
    // Of two windows with controls, the one that plays counts; the other follows it, paused.
    const takesOver =
      message.type === 'scene' && (!message.scene.paused || !scene.value || scene.value.paused);
    if (takesOver) source = message.from;
    if (message.from !== source) return;
    if (message.type === 'scene') scene.value = message.scene;
    if (message.type !== 'gone') return void (clockMs.value = message.clockMs);
    scene.value = undefined;
    post({ type: 'hello' });
  });
  onMounted(() => post({ type: 'hello' }));
  useTicker(
    () => scene.value?.paused === false,
    () => post({ type: 'tick', to: source }),
  );
  return { scene, clockMs, press: (key) => post({ type: 'key', to: source, key }) };
}
