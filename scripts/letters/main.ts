// Remakes the reader's letter data: `npm run letters`. See docs/reading.md.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import type { Layer, PackedLayer } from '../../packages/engine/src/reader/letters/network.ts';
import { Dice } from '../../packages/engine/test/dice.ts';
import { loadFonts } from './fonts.ts';
import { drawSamples } from './samples.ts';
import { train } from './train.ts';

const TARGET = new URL('../../packages/engine/src/reader/letters/weights.ts', import.meta.url);
const SAMPLES = 160_000;

function pack({ weights, biases }: Layer): PackedLayer {
  const scale = Number(
    (weights.reduce((most, each) => Math.max(most, Math.abs(each)), 0) / 127).toPrecision(4),
  );
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / scale));
  return {
    scale,
    weights: Buffer.from(bytes.buffer).toString('base64'),
    biases: Array.from(biases, (bias) => Number(bias.toFixed(2))),
  };
}

const dice = new Dice(1);
const layers = train(drawSamples(SAMPLES, loadFonts(), dice), dice);
const source = `// Made by \`npm run letters\`.
import type { PackedLayer } from './network.js';

export const LAYERS: readonly PackedLayer[] = ${JSON.stringify(layers.map(pack))};`;
writeFileSync(TARGET, await format(source, { ...(await resolveConfig(TARGET)), parser: 'typescript' }));
