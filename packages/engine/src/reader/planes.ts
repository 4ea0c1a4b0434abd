import { BLUE_WEIGHT, type Colour, RED_WEIGHT } from './colour.js';
import type { Box, Picture } from './types.js';

/** A part of a picture, with an array for each part of a `Colour`. */
export interface Planes {
  readonly width: number;
  readonly height: number;
  readonly luma: Float32Array;
  readonly blue: Float32Array;
  readonly red: Float32Array;
}

/** Cuts out `box`, averaging squares of `step` pixels. What is transparent counts as white. */
export function cutOut({ width: stride, height: rows, data }: Picture, box: Box, step: number): Planes {
  const left = Math.max(0, Math.round(box.x));
  const top = Math.max(0, Math.round(box.y));
  const width = Math.max(0, Math.floor((Math.min(stride, Math.round(box.x + box.width)) - left) / step));
  const height = Math.max(0, Math.floor((Math.min(rows, Math.round(box.y + box.height)) - top) / step));
  const [luma, blue, red] = [0, 1, 2].map(() => new Float32Array(width * height)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const share = 1 / (255 * step * step);
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0; x < width; x++, to++) {
      let r = 0;
      let g = 0;
      let b = 0;
      for (let down = 0; down < step; down++) {
        const start = ((top + y * step + down) * stride + left + x * step) * 4;
        for (let at = start; at < start + step * 4; at += 4) {
          const alpha = data[at + 3]!;
          r += (255 - data[at]!) * alpha;
          g += (255 - data[at + 1]!) * alpha;
          b += (255 - data[at + 2]!) * alpha;
        }
      }
      const dark = 0.299 * r + 0.587 * g + 0.114 * b;
      luma[to] = 255 - dark * share;
      blue[to] = (dark - b) * share * BLUE_WEIGHT;
      red[to] = (dark - r) * share * RED_WEIGHT;
    }
  }
  return { width, height, luma, blue, red };
}

export function colourAt({ luma, blue, red }: Planes, at: number): Colour {
  return [luma[at]!, blue[at]!, red[at]!];
}

export function distanceAt({ luma, blue, red }: Planes, at: number, colour: Colour): number {
  const dl = luma[at]! - colour[0];
  const db = blue[at]! - colour[1];
  const dr = red[at]! - colour[2];
  return Math.sqrt(dl * dl + db * db + dr * dr);
}
