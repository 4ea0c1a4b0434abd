import { FEATURE_COUNT } from '../../packages/engine/src/reader/letters/features.ts';
import {
  applyLayer,
  type Layer,
  NO_LETTER,
  toChances,
} from '../../packages/engine/src/reader/letters/network.ts';
import type { Dice } from '../../packages/engine/test/dice.ts';
import type { Sample } from './samples.ts';

const UNITS = 160;
const ROUNDS = 4;
const FIRST_RATE = 0.012;

function randomLayer(inputs: number, outputs: number, dice: Dice): Layer {
  const most = Math.sqrt(4 / inputs);
  const weights = Float32Array.from({ length: inputs * outputs }, () => dice.between(-most, most));
  return { weights, biases: new Float32Array(outputs) };
}

function descend({ weights, biases }: Layer, inputs: Float32Array, errors: Float32Array, rate: number): void {
  const wrong = [...errors.keys()].filter((output) => Math.abs(errors[output]!) > 1e-5);
  for (const output of wrong) biases[output]! -= rate * errors[output]!;
  for (let input = 0; input < inputs.length; input++) {
    if (inputs[input]! <= 0) continue;
    const step = rate * inputs[input]!;
    const row = input * errors.length;
    for (let at = 0; at < wrong.length; at++) weights[row + wrong[at]!]! -= step * errors[wrong[at]!]!;
  }
}

/** One step of gradient descent on the cross-entropy, which it returns. */
function learn([first, second]: readonly [Layer, Layer], { features, label }: Sample, rate: number): number {
  const units = applyLayer(first, features);
  const errors = toChances(applyLayer(second, units));
  const loss = -Math.log(errors[label]! + 1e-9);
  if (loss < 0.001) return loss;
  errors[label]! -= 1;
  const unitErrors = units.map((value, unit) => {
    let sum = 0;
    if (value > 0)
      for (let at = 0; at < errors.length; at++)
        sum += errors[at]! * second.weights[unit * errors.length + at]!;
    return sum;
  });
  descend(second, units, errors, rate);
  descend(first, features, unitErrors, rate);
  return loss;
}

export function train(samples: readonly Sample[], dice: Dice): Layer[] {
  const layers = [randomLayer(FEATURE_COUNT, UNITS, dice), randomLayer(UNITS, NO_LETTER + 1, dice)] as const;
  for (let round = 0; round < ROUNDS; round++) {
    let loss = 0;
    samples.forEach((sample, at) => {
      loss += learn(layers, sample, FIRST_RATE * (1 - (round + at / samples.length) / ROUNDS));
    });
    console.log(`Round ${round + 1} of ${ROUNDS}: mean loss ${(loss / samples.length).toFixed(4)}`);
  }
  return [...layers];
}
