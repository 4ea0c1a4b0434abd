// Demands are what a guess must hold to be legal: a mask of the positions that are fixed, then the least count
// of each tile, and in strict mode a mask of the positions that each tile is banned from. Every possible answer
// meets them, so any one supplies the fixed tiles.

import { makeFlags, strike, View, without } from './view';
import { length, partAt, tileCount } from './words';
import { charge } from './work';

export const enum Mode {
  Normal,
  Hard,
  Strict,
}

/** In strict mode, marks a least count that is also the most. */
const EXACT = 0x80;

export let mode = Mode.Normal;
export let demandBytes = 0;

export function setMode(played: Mode): void {
  mode = played;
  demandBytes = (1 + tileCount * (mode === Mode.Strict ? 2 : 1) + 7) & ~7;
}

/** The `demands` so far, plus what `guess` shows when the answer is `answerRecord`. */
export function raiseDemands(raised: usize, demands: usize, guess: i32, answerRecord: usize): void {
  for (let offset = 0; offset < demandBytes; offset += 8) store<u64>(raised + offset, load<u64>(demands + offset));
  for (let at = 0; at < length; at++) {
    const part = partAt(guess, at);
    const count = raised + 1 + (part >> 8);
    const inAnswer = <i32>load<u8>(answerRecord + (part >> 8));
    const copies = popcnt(part & 255);
    store<u8>(count, max(<i32>load<u8>(count), min(copies, popcnt(inAnswer))));
    store<u8>(raised, load<u8>(raised) | (part & inAnswer));
    if (mode !== Mode.Strict) continue;
    if (copies > popcnt(inAnswer)) store<u8>(count, load<u8>(count) | EXACT);
    store<u8>(count + tileCount, load<u8>(count + tileCount) | (part & ~inAnswer));
  }
}

function strikeExcess(view: View, struck: usize, demands: usize): void {
  for (let tile = 0; tile < tileCount; tile++) {
    const count = <i32>load<u8>(demands + 1 + tile);
    const banned = <i32>load<u8>(demands + 1 + tileCount + tile);
    if (banned !== 0) strike(view, struck, tile, banned, 0, 0, count & EXACT ? count & ~EXACT : length);
  }
}

/** The guesses of `view` that meet the demands. See `without` for `ratio`. */
export function legalGuesses(view: View, demands: usize, answer: i32, ratio: i32): View {
  const struck = makeFlags(view);
  for (let at = 0; at < length && partAt(answer, at) !== 0; at++) {
    const part = partAt(answer, at);
    const needed = part & load<u8>(demands);
    const least = load<u8>(demands + 1 + (part >> 8)) & ~EXACT;
    if (needed !== 0 || least > 0) strike(view, struck, part >> 8, 0, needed, least, length);
  }
  if (mode === Mode.Strict) strikeExcess(view, struck, demands);
  const legal = without(view, struck, ratio);
  charge(view.count + (legal.masks === view.masks ? 0 : 16 * legal.count));
  return legal;
}
