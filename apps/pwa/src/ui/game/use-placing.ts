import type { KnownTile, Spelling } from '@raadgever/engine';
import { type Ref, ref } from 'vue';
import { isTileOf, joinedTile } from './letters';

export interface Placing {
  /** The position that the next letter goes to. */
  readonly caret: Readonly<Ref<number>>;
  moveTo(position: number): void;
  /** Takes a tile, `Backspace` or an arrow, and says whether it was one of those. */
  press(key: string): boolean;
}

/** Letters that are put at positions of the player's choice, such as bonus letters. */
export function usePlacing(
  placed: Ref<readonly KnownTile[]>,
  rules: () => Spelling & { readonly length: number },
  isOpen: (position: number) => boolean = () => true,
): Placing {
  const caret = ref(0);
  /** The tile just typed, which the next may join. */
  let last: KnownTile | undefined;

  /** The nearest open position on one side of `from`. */
  function beside(from: number, step: 1 | -1): number | undefined {
    for (let at = from + step; at >= 0 && at < rules().length; at += step) if (isOpen(at)) return at;
    return undefined;
  }

  function moveTo(position: number): void {
    const within = Math.min(Math.max(position, 0), rules().length - 1);
    caret.value = isOpen(within) ? within : (beside(within, 1) ?? beside(within, -1) ?? -1);
    last = undefined;
  }

  function put(position: number | undefined, tile?: string): void {
    if (position === undefined || position < 0) return;
    const others = placed.value.filter((known) => known.position !== position);
    placed.value = tile ? [...others, { position, tile }] : others;
    moveTo((tile ? beside(position, 1) : undefined) ?? position);
    last = tile ? { position, tile } : undefined;
  }

  function press(key: string): boolean {
    const at = caret.value;
    const joined = joinedTile(last?.tile, key, rules());
    if (joined) put(last?.position, joined);
    else if (isTileOf(key, rules())) put(at, key);
    else if (key === 'Backspace')
      put(placed.value.some(({ position }) => position === at) ? at : beside(at, -1));
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      moveTo(beside(at, key === 'ArrowLeft' ? -1 : 1) ?? at);
    else return false;
    return true;
  }

  return { caret, moveTo, press };
}
