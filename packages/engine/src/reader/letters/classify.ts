import { featuresOf } from './features.js';
import type { Isolated } from './isolate.js';
import { applyLayer, type Layer, LETTERS, NO_LETTER, toChances, unpackLayer } from './network.js';
import { LAYERS } from './weights.js';

/** The network's chance for each of its outputs. */
export type Verdict = Float32Array;

let layers: readonly Layer[] | undefined;

export function classify({ glyph, box }: Isolated): Verdict {
  layers ??= LAYERS.map(unpackLayer);
  return toChances(layers.reduce((values, layer) => applyLayer(layer, values), featuresOf(glyph, box)));
}

/** A game keeps to one case, which tells a capital I from a small l. */
export function isLowerCase(verdicts: readonly Verdict[]): boolean {
  let lead = 0;
  for (const verdict of verdicts)
    for (let at = 0; at < NO_LETTER; at++) lead += at < LETTERS.length ? -verdict[at]! : verdict[at]!;
  // Where both cases look the same, the network leans to capitals.
  return lead > -0.15 * verdicts.length;
}

/** The chance of each of `LETTERS`. What is short of 1 is the chance that it is no letter. */
export function chancesOf(verdict: Verdict, isLower: boolean): number[] {
  const [own, other] = isLower ? [LETTERS.length, 0] : [0, LETTERS.length];
  const odds = LETTERS.map((_, at) => verdict[own + at]! + 0.01 * verdict[other + at]! + 1e-9);
  const total = odds.reduce((sum, each) => sum + each, verdict[NO_LETTER]!);
  return odds.map((each) => each / total);
}
