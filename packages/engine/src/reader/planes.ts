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

/** Of a large square, this many pixels each way are averaged. Their sums then fit in 16 bits. */
const MOST_SAMPLES = 4;

/** Cuts out `box`, averaging squares of `step` pixels. What is transparent counts as white. */
export function cutOut({ width: stride, height: rows, data }: Picture, box: Box, step: number): Planes {
  const left = Math.max(0, Math.round(box.x));
  const top = Math.max(0, Math.round(box.y));
  const width = Math.max(0, Math.floor((Math.min(stride, Math.round(box.x + box.width)) - left) / step));
  const height = Math.max(0, Math.floor((Math.min(rows, Math.round(box.y + box.height)) - top) / step));
  const plane = (): Float32Array => new Float32Array(width * height);
  const planes = { width, height, luma: plane(), blue: plane(), red: plane() };

  const samples = Math.min(step, MOST_SAMPLES);
  const offsets = Int32Array.from({ length: samples * samples }, (_, at) => {
    const place = (sample: number): number => Math.floor(((sample + 0.5) * step) / samples);
    return 4 * (place(Math.floor(at / samples)) * stride + place(at % samples));
  });
  const pixels = new DataView(data.buffer, data.byteOffset, data.byteLength);
  for (let y = 0; y < height; y++)
    fillRow(planes, y, pixels, 4 * ((top + y * step) * stride + left), 4 * step, offsets);
  return planes;
}

function fillRow(
  { width, luma, blue, red }: Planes,
  y: number,
  pixels: DataView,
  from: number,
  step: number,
  offsets: Int32Array,
): void {
  const full = 255 * offsets.length;
  const scale = 1 / (full * offsets.length);
  for (let to = y * width; to < (y + 1) * width; to++, from += step) {
    let redAndBlue = 0;
    let greenAndAlpha = 0;
    for (let at = 0; at < offsets.length; at++) {
      const pixel = pixels.getInt32(from + offsets[at]!, true);
      redAndBlue += pixel & 0xff00ff;
      greenAndAlpha += (pixel >> 8) & 0xff00ff;
    }
    const share = (greenAndAlpha >> 16) * scale;
    const r = (full - (redAndBlue & 0xffff)) * share;
    const b = (full - (redAndBlue >> 16)) * share;
    const dark = 0.299 * r + 0.587 * (full - (greenAndAlpha & 0xffff)) * share + 0.114 * b;
    luma[to] = 255 - dark;
    blue[to] = (dark - b) * BLUE_WEIGHT;
    red[to] = (dark - r) * RED_WEIGHT;
  }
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
