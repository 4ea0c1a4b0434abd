import { allocate, allocateZeroed, intAt, padded, setIntAt } from './memory';
import { length, partAt, tileCount } from './words';

/** Guesses stored by tile, so that one vector holds a tile's position masks for 16 words. */
@unmanaged
export class View {
  count: i32;
  /** i32 word numbers. */
  words: usize;
  /** For each tile, `padded(count)` bytes. */
  masks: usize;
  /** A byte a word, 255 where it may not be played; or 0 when all may. */
  struck: usize;

  masksOf(tile: i32): usize {
    return this.masks + tile * padded(this.count);
  }
}

export function fillMasks(masks: usize, words: usize, count: i32): void {
  const stride = padded(count);
  memory.fill(masks, 0, tileCount * stride);
  for (let index = 0; index < count; index++) {
    const word = intAt(words, index);
    // Backwards, so that the zeros that pad a word's parts never overwrite its a.
    for (let at = length - 1; at >= 0; at--) {
      const part = partAt(word, at);
      store<u8>(masks + (part >> 8) * stride + index, part);
    }
  }
}

export function makeView(words: usize, count: i32): View {
  const view = changetype<View>(allocate(offsetof<View>()));
  view.count = count;
  view.words = words;
  view.masks = allocate(tileCount * padded(count));
  view.struck = 0;
  fillMasks(view.masks, words, count);
  return view;
}

/** Strikes the words that hold `tile` at a `banned` position, lack it at a `needed` one, or miss its count. */
export function strike(view: View, struck: usize, tile: i32, banned: i32, needed: i32, least: i32, most: i32): void {
  const masks = view.masksOf(tile);
  const count = view.count;
  if (ASC_FEATURE_SIMD) {
    const fixed = i8x16.splat(<i8>(banned | needed));
    const wanted = i8x16.splat(<i8>needed);
    const fewest = i8x16.splat(<i8>least);
    const mostCopies = i8x16.splat(<i8>most);
    for (let index = 0; index < count; index += 16) {
      const mask = v128.load(masks + index);
      const copies = i8x16.popcnt(mask);
      const miscounted = v128.or(i8x16.gt_s(fewest, copies), i8x16.gt_s(copies, mostCopies));
      const misplaced = i8x16.ne(v128.and(mask, fixed), wanted);
      v128.store(struck + index, v128.or(v128.load(struck + index), v128.or(miscounted, misplaced)));
    }
  } else {
    for (let index = 0; index < count; index++) {
      const mask = <i32>load<u8>(masks + index);
      const copies = popcnt(mask);
      if ((mask & (banned | needed)) !== needed || copies < least || copies > most) store<u8>(struck + index, 255);
    }
  }
}

/** A bit for each of the 16 words from `index` that is not struck. */
function keptBits(struck: usize, index: i32): i32 {
  if (ASC_FEATURE_SIMD) return i8x16.bitmask(v128.load(struck + index)) ^ 0xffff;
  let bits = 0;
  for (let lane = 0; lane < 16; lane++) bits |= (<i32>(load<u8>(struck + index + lane) === 0)) << lane;
  return bits;
}

/** Flags for `strike`, with the padding struck already. */
export function makeFlags(view: View): usize {
  const struck = allocateZeroed(padded(view.count));
  memory.fill(struck + view.count, 255, padded(view.count) - view.count);
  return struck;
}

/** The view without its struck words: copied when at most one in `ratio` is left, otherwise only flagged. */
export function without(view: View, struck: usize, ratio: i32): View {
  let kept = 0;
  for (let index = 0; index < view.count; index += 16) kept += popcnt(keptBits(struck, index));
  if (kept === view.count) return view;
  if (kept * ratio > view.count) {
    const flagged = changetype<View>(allocate(offsetof<View>()));
    memory.copy(changetype<usize>(flagged), changetype<usize>(view), offsetof<View>());
    flagged.struck = struck;
    return flagged;
  }
  const words = allocate(kept << 2);
  for (let index = 0, at = 0; index < view.count; index += 16) {
    for (let bits = keptBits(struck, index); bits !== 0; bits &= bits - 1) {
      setIntAt(words, at++, intAt(view.words, index + ctz(bits)));
    }
  }
  return makeView(words, kept);
}

/** The three-table filter. `tables` holds three bytes a tile: its banned positions, its least and its most. */
export function filter(view: View, tables: usize, struck: usize): void {
  memory.fill(struck, 0, view.count);
  for (let tile = 0; tile < tileCount; tile++) {
    const banned = <i32>load<u8>(tables + 3 * tile);
    const least = <i32>load<u8>(tables + 3 * tile, 1);
    const most = <i32>load<u8>(tables + 3 * tile, 2);
    if (banned !== 0 || least > 0 || most < length) strike(view, struck, tile, banned, 0, least, most);
  }
}
