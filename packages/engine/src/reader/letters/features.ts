import type { Box } from '../types.js';

/** What is written on one tile, free of its colours. */
export interface Glyph {
  readonly width: number;
  readonly height: number;
  /** For each pixel, from 0 on the tile to 1 on the letter. */
  readonly ink: Float32Array;
  /** For each pixel, 1 where something lies over the tile. */
  readonly hidden: Float32Array;
}

/** A pixel with more ink than this is part of the letter's outline. */
export const INKED = 0.4;

const [COLUMNS, ROWS, ZONE] = [8, 6, 4];
const [WIDTH, HEIGHT] = [COLUMNS * ZONE, ROWS * ZONE];
const LETTER_HEIGHT = 19;
const WIDEST = 1.55;
const DIRECTIONS = 8;
const [INK, HIDDEN, PER_ZONE] = [DIRECTIONS, DIRECTIONS + 1, DIRECTIONS + 2];
export const FEATURE_COUNT: number = COLUMNS * ROWS * PER_ZONE;

/** Scales a plane so that `box` stands in the middle of the window, with a margin of one pixel. */
function toWindow({ width, height }: Glyph, plane: Float32Array, box: Box): Float32Array {
  const step = Math.max(box.height, box.width / WIDEST) / LETTER_HEIGHT;
  const reach = Math.max(1, step);
  const left = box.x + box.width / 2 - 0.5 - (step * (WIDTH + 1)) / 2;
  const top = box.y + box.height / 2 - 0.5 - (step * (HEIGHT + 1)) / 2;
  const window = new Float32Array((WIDTH + 2) * (HEIGHT + 2));
  const line = new Float32Array(width);
  for (let row = 0; row < HEIGHT + 2; row++) {
    const middleY = top + row * step;
    line.fill(0);
    for (let y = Math.max(0, Math.ceil(middleY - reach)); y < Math.min(height, middleY + reach); y++) {
      const weight = (1 - Math.abs(y - middleY) / reach) / reach;
      for (let x = 0; x < width; x++) line[x]! += weight * plane[y * width + x]!;
    }
    for (let column = 0; column < WIDTH + 2; column++) {
      const middleX = left + column * step;
      let sum = 0;
      for (let x = Math.max(0, Math.ceil(middleX - reach)); x < Math.min(width, middleX + reach); x++)
        sum += line[x]! * (1 - Math.abs(x - middleX) / reach);
      window[row * (WIDTH + 2) + column] = sum / reach;
    }
  }
  return window;
}

/** Shares an amount between the four nearest zones, so that a small shift changes little. */
function spread(features: Float32Array, x: number, y: number, kind: number, amount: number): void {
  const across = Math.min(COLUMNS - 1.001, Math.max(0, (x + 0.5) / ZONE - 0.5));
  const down = Math.min(ROWS - 1.001, Math.max(0, (y + 0.5) / ZONE - 0.5));
  const right = across - (across | 0);
  const lower = amount * (down - (down | 0));
  const at = ((down | 0) * COLUMNS + (across | 0)) * PER_ZONE + kind;
  features[at]! += (amount - lower) * (1 - right);
  features[at + PER_ZONE]! += (amount - lower) * right;
  features[at + COLUMNS * PER_ZONE]! += lower * (1 - right);
  features[at + (COLUMNS + 1) * PER_ZONE]! += lower * right;
}

/**
 * For each zone of the letter in `box`: how much outline runs in each direction, how much ink it has and how much
 * is hidden. Outlines change far less with the font's weight than pixels do.
 */
export function featuresOf(glyph: Glyph, box: Box): Float32Array {
  const ink = toWindow(glyph, glyph.ink, box);
  const hidden = glyph.hidden.includes(1) ? toWindow(glyph, glyph.hidden, box) : undefined;
  const features = new Float32Array(FEATURE_COUNT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0, at = (y + 1) * (WIDTH + 2) + 1; x < WIDTH; x++, at++) {
      if (ink[at]! > 0) spread(features, x, y, INK, ink[at]! / 2);
      if (hidden && hidden[at]! > 0) spread(features, x, y, HIDDEN, hidden[at]! / 2);
      const dx = ink[at + 1]! - ink[at - 1]!;
      const dy = ink[at + WIDTH + 2]! - ink[at - WIDTH - 2]!;
      if (dx === 0 && dy === 0) continue;
      // Any slope is the sum of a straight step and a diagonal one.
      const straight = Math.abs(dx) - Math.abs(dy);
      const diagonal = Math.min(Math.abs(dx), Math.abs(dy)) * Math.SQRT2;
      spread(features, x, y, straight > 0 ? Number(dx > 0) : 2 + Number(dy > 0), Math.abs(straight));
      spread(features, x, y, 4 + Number(dx > 0) + 2 * Number(dy > 0), diagonal);
    }
  }
  for (let at = 0; at < FEATURE_COUNT; at++)
    features[at] = features[at]! < 0.05 ? 0 : Math.sqrt(features[at]! / 10);
  return features;
}
