import { joinTiles } from '@raadgever/engine';
import { computed, type ComputedRef, type Ref, shallowRef } from 'vue';
import { showError } from '@/services/errors';
import { accented, startsJoinedTile, tilesOfKey } from './letters';
import { canSplit, eraseTile, splitLast, typeTile, type TypingRules } from './typing';
import { useKeys } from './use-keys';

export interface TypingOptions {
  readonly rules: () => TypingRules;
  /** Where the typed tiles are kept, if not in the composable itself. */
  readonly tiles?: Ref<readonly string[]>;
  /** Keys do nothing while this is false. */
  readonly enabled?: () => boolean;
  /** Gets the row on Enter, whether it is full or not. */
  readonly onEnter?: (word: string) => void;
  /** Sees each key first, and returns true to keep it from the row. */
  readonly intercept?: (key: string) => boolean;
  /** The row stands in a sheet, where the keys of the page behind it are off. */
  readonly inSheet?: boolean;
}

export interface Typing {
  /** The row so far, with the given first tile. */
  readonly tiles: ComputedRef<readonly string[]>;
  readonly word: ComputedRef<string>;
  readonly canSplit: ComputedRef<boolean>;
  /** Takes a tile, `Enter`, `Backspace` or `Split`, as `GameKeyboard` emits them. */
  press(key: string): boolean;
  set(tiles: readonly string[]): void;
  clear(): void;
}

const SEPARATORS = [' ', '|', '·'];

/** A row that is typed on the screen's keyboard or a real one. A space keeps two letters from joining. */
export function useTyping(options: TypingOptions): Typing {
  const { rules, tiles: typed = shallowRef([]), enabled = () => true } = options;
  const tiles = computed(() => {
    const { start } = rules();
    return typed.value.length === 0 && start ? [start] : typed.value;
  });
  const word = computed(() => joinTiles(tiles.value, rules()));
  let apart = false;

  function type(tile: string): void {
    if (!options.intercept?.(tile)) typed.value = typeTile(typed.value, tile, rules(), apart);
    apart = false;
  }

  function control(key: string): boolean {
    if (options.intercept?.(key)) return true;
    // A space that keeps nothing apart stays with the button that has the focus.
    if (SEPARATORS.includes(key)) return (apart = startsJoinedTile(tiles.value.at(-1), rules()));
    if (key === 'Backspace') typed.value = eraseTile(typed.value, rules());
    else if (key === 'Split') typed.value = splitLast(typed.value, rules());
    else if (key === 'Enter' && options.onEnter) options.onEnter(word.value);
    else return false;
    apart = false;
    return true;
  }

  function press(key: string): boolean {
    if (!enabled()) return false;
    let letters: string[];
    try {
      letters = tilesOfKey(key, rules());
    } catch (error) {
      showError(error);
      return true;
    }
    letters.forEach(type);
    return letters.length > 0 || control(key);
  }

  function set(next: readonly string[]): void {
    apart = false;
    typed.value = next;
  }

  useKeys((key, afterDeadKey) => press(afterDeadKey ? accented(key, rules()) : key), options.inSheet);
  return {
    tiles,
    word,
    canSplit: computed(() => canSplit(tiles.value, rules())),
    press,
    set,
    clear: () => set([]),
  };
}
