import { meanColour } from '../colour.js';
import { colourAt, distanceAt, type Planes } from '../planes.js';

const OTHER_THAN_FILL = 26;
/** A tile is cut into this many blocks each way. Three of them are thicker than any stroke. */
const BLOCKS = 12;

/** Each block with its neighbours. */
const AROUND: readonly (readonly number[])[] = /* @__PURE__ */ Array.from(
  { length: BLOCKS * BLOCKS },
  (_, block) => {
    const beside = (place: number): number[] =>
      [place - 1, place, place + 1].filter((each) => each >= 0 && each < BLOCKS);
    return beside(Math.floor(block / BLOCKS)).flatMap((y) =>
      beside(block % BLOCKS).map((x) => y * BLOCKS + x),
    );
  },
);

function eachPixel({ width, height }: Planes, block: number, visit: (at: number) => void): void {
  const edge = (place: number, size: number): number => Math.round((place * size) / BLOCKS);
  const [column, row] = [block % BLOCKS, Math.floor(block / BLOCKS)];
  const [left, right] = [edge(column, width), edge(column + 1, width)];
  for (let y = edge(row, height); y < edge(row + 1, height); y++)
    for (let x = left; x < right; x++) visit(y * width + x);
}

/** Marks what reaches in from the side and is too thick for a stroke, such as a message. */
export function findCover(tile: Planes, contrast: Float32Array): Float32Array {
  const solid: boolean[] = [];
  const isSolid = (block: number): boolean => {
    if (solid[block] === undefined) {
      let balance = 0;
      eachPixel(tile, block, (at) => (balance += contrast[at]! > OTHER_THAN_FILL ? 3 : -7));
      solid[block] = balance >= 0;
    }
    return solid[block];
  };
  const isThick = (block: number): boolean => isSolid(block) && AROUND[block]!.every(isSolid);
  const thick = new Set<number>();
  AROUND.forEach((around, block) => around.length < 9 && isThick(block) && thick.add(block));
  for (const block of thick) for (const next of AROUND[block]!) if (isThick(next)) thick.add(next);

  const hidden = new Float32Array(contrast.length);
  const pixels: number[] = [];
  for (const block of thick) eachPixel(tile, block, (at) => pixels.push(at));
  if (pixels.length === 0) return hidden;
  const colour = meanColour(pixels.map((at) => colourAt(tile, at)));
  const inside = new Set([...thick].flatMap((block) => AROUND[block]!));
  // Its edge runs through the next blocks, which may hold some of the letter too.
  for (const block of new Set([...inside].flatMap((each) => AROUND[each]!))) {
    eachPixel(tile, block, (at) => {
      const isAlike = inside.has(block) || distanceAt(tile, at, colour) < contrast[at]!;
      if (isAlike && contrast[at]! > OTHER_THAN_FILL) hidden[at] = 1;
    });
  }
  return hidden;
}
