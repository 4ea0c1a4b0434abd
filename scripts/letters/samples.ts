import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import { featuresOf, type Glyph, INKED } from '../../packages/engine/src/reader/letters/features.ts';
import { LETTERS, NO_LETTER } from '../../packages/engine/src/reader/letters/network.ts';
import type { Box } from '../../packages/engine/src/reader/types.ts';
import type { Dice } from '../../packages/engine/test/dice.ts';
import type { Font } from './fonts.ts';

export interface Sample {
  readonly features: Float32Array;
  readonly label: number;
}

const SIDE = 56;
const SHEET = 20;
/** Games that fold an accent may still show it. */
const ACCENTED: Readonly<Record<string, string>> = {
  a: 'áàâ',
  c: 'ç',
  e: 'éèêë',
  i: 'íîï',
  o: 'óô',
  u: 'úû',
};
const SIGNS = [...'2345789?!#%&*+=<>/@€«»×÷^~()', '12', '36', '47', '58', '20', 'ENTER', 'Del', 'the', 'OK'];

function drawShapes(pen: SKRSContext2D, dice: Dice, size: number): void {
  const near = (): number => dice.between(-size / 2, size / 2);
  pen.lineWidth = dice.between(0.05, 0.25) * size;
  for (let count = 1 + dice.below(4); count > 0; count--) {
    pen.beginPath();
    if (dice.chance(0.4)) pen.arc(near() / 2, near() / 2, dice.between(0.1, 0.4) * size, 0, 7);
    else for (let corner = 0; corner < 4; corner++) pen.lineTo(near(), near());
    if (count === 1 || dice.chance(0.6)) pen.fill();
    else pen.stroke();
  }
}

/** Draws a letter or something else about the origin, and returns its label. */
function drawSign(pen: SKRSContext2D, dice: Dice, { family, hasLowerCase }: Font): number {
  const size = dice.between(11, 38);
  if (dice.chance(0.04)) {
    drawShapes(pen, dice, size);
    return NO_LETTER;
  }
  const index = dice.below(LETTERS.length);
  const isLower = hasLowerCase && dice.chance(0.33);
  const accented = ACCENTED[LETTERS[index]!];
  const letter = accented && dice.chance(0.12) ? dice.pick([...accented]) : LETTERS[index]!;
  const isLetter = dice.chance(0.94);
  const text = !isLetter ? dice.pick(SIGNS) : isLower ? letter : letter.toUpperCase();
  const slant = dice.chance(0.06) ? dice.between(-0.25, 0) : dice.between(-0.04, 0.04);
  pen.transform(dice.between(0.78, 1.2), dice.between(-0.03, 0.03), slant, 1, 0, 0);
  pen.font = `${size}px "${family}"`;
  pen.letterSpacing = `${dice.between(-0.05, 0.08) * size}px`;
  pen.fillText(text, 0, size * 0.33);
  pen.lineWidth = dice.between(0.01, 0.05) * size;
  if (dice.chance(0.15)) pen.strokeText(text, 0, size * 0.33);
  return isLetter ? index + (isLower ? LETTERS.length : 0) : NO_LETTER;
}

/** Blurs, thickens or thins and roughens the ink, as scaling and JPEG do. */
function wear(ink: Float32Array, dice: Dice): void {
  const blur = dice.chance(0.5) ? dice.between(0, 0.25) : 0;
  for (const step of [1, SIDE]) {
    const sharp = ink.slice();
    for (let at = SIDE; at < ink.length - SIDE; at++)
      ink[at]! += blur * (sharp[at - step]! + sharp[at + step]! - 2 * sharp[at]!);
  }
  const gain = dice.between(0.95, 1.35) / ink.reduce((most, each) => Math.max(most, each), 0.01);
  const floor = dice.between(0.05, 0.25);
  const noise = dice.chance(0.5) ? dice.between(0, 0.2) : 0;
  for (let at = 0; at < ink.length; at++) {
    if (ink[at]! > 0)
      ink[at] = Math.min(
        1,
        Math.max(0, (ink[at]! * gain + dice.between(-noise, noise) - floor) / (1 - floor)),
      );
  }
}

function boxOf(ink: Float32Array): Box | undefined {
  let [left, top, right, bottom] = [SIDE, SIDE, -1, -1];
  for (let at = 0; at < ink.length; at++) {
    if (ink[at]! <= INKED) continue;
    left = Math.min(left, at % SIDE);
    right = Math.max(right, at % SIDE);
    bottom = Math.floor(at / SIDE);
    top = Math.min(top, bottom);
  }
  return right < 0 ? undefined : { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}

function cover({ ink, hidden }: Glyph, { x, y, width, height }: Box, isInk: boolean): void {
  for (let row = Math.max(0, Math.round(y)); row < Math.min(SIDE, y + height); row++) {
    for (let column = Math.max(0, Math.round(x)); column < Math.min(SIDE, x + width); column++) {
      ink[row * SIDE + column] = Number(isInk);
      hidden[row * SIDE + column] = Number(!isInk);
    }
  }
}

/** Lays a message or confetti over some letters, and returns the box that the reader would then go by. */
function obstruct(glyph: Glyph, box: Box, dice: Dice): Box {
  if (dice.chance(0.78)) return box;
  const { x, y, width, height } = box;
  const off = (): number => dice.between(-0.07, 0.07) * height;
  if (dice.chance(0.45)) {
    const [across, down] = [x + dice.between(-0.1, 1.1) * width, y + dice.between(0, 1) * height];
    const left = dice.pick([0, 0, across, across - SIDE]);
    const top = dice.pick(left === 0 ? [down, down - SIDE, down - SIDE] : [0, down, down - SIDE]);
    cover(glyph, { x: left, y: top, width: SIDE, height: SIDE }, false);
  } else {
    for (let count = 1 + dice.below(3); count > 0; count--) {
      const [left, top] = [x + dice.between(-0.3, 1.1) * width, y + dice.between(-0.2, 1) * height];
      const side = (): number => dice.between(0.08, 0.35) * height;
      cover(glyph, { x: left, y: top, width: side(), height: side() }, dice.chance(0.25));
    }
  }
  return { x: x + off(), y: y + off(), width, height: height + off() };
}

export function drawSamples(count: number, fonts: readonly Font[][], dice: Dice): Sample[] {
  const pen = createCanvas(SIDE, SIDE * SHEET).getContext('2d');
  pen.textAlign = 'center';
  const samples: Sample[] = [];
  while (samples.length < count) {
    pen.clearRect(0, 0, SIDE, SIDE * SHEET);
    const labels = Array.from({ length: SHEET }, (_, place) => {
      pen.save();
      pen.translate(SIDE / 2 + dice.between(0, 1), SIDE * (place + 0.5) + dice.between(0, 1));
      const label = drawSign(pen, dice, dice.pick(dice.pick(fonts)));
      pen.restore();
      return label;
    });
    const { data } = pen.getImageData(0, 0, SIDE, SIDE * SHEET);
    labels.forEach((label, place) => {
      const ink = new Float32Array(SIDE * SIDE);
      for (let at = 0; at < ink.length; at++) ink[at] = data[(place * ink.length + at) * 4 + 3]! / 255;
      wear(ink, dice);
      const glyph = { width: SIDE, height: SIDE, ink, hidden: new Float32Array(ink.length) };
      const box = boxOf(ink);
      if (box) samples.push({ features: featuresOf(glyph, obstruct(glyph, box, dice)), label });
    });
  }
  return samples;
}
