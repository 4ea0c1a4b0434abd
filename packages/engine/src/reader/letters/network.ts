/** The tiles that the reader knows. */
export const LETTERS: readonly string[] = [...'abcdefghijklmnopqrstuvwxyzäöüñ', 'ij'];
/** The network's outputs are the letters in upper case, then in lower case, then this one for all else. */
export const NO_LETTER: number = 2 * LETTERS.length;

export interface Layer {
  /** For each input, its weight in each output. */
  readonly weights: Float32Array;
  readonly biases: Float32Array;
}

/** A layer with its weights as signed bytes in base64, in units of `scale`. */
export interface PackedLayer {
  readonly scale: number;
  readonly weights: string;
  readonly biases: readonly number[];
}

export function unpackLayer({ scale, weights, biases }: PackedLayer): Layer {
  const bytes = atob(weights);
  const unpacked = new Float32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) unpacked[at] = ((bytes.charCodeAt(at) << 24) >> 24) * scale;
  return { weights: unpacked, biases: Float32Array.from(biases) };
}

/** Negative inputs count as zero, which is all the bend that the network has. */
export function applyLayer({ weights, biases }: Layer, inputs: Float32Array): Float32Array {
  const outputs = biases.slice();
  const count = outputs.length;
  for (let input = 0; input < inputs.length; input++) {
    const value = inputs[input]!;
    if (value <= 0) continue;
    for (let output = 0, at = input * count; output < count; output++, at++)
      outputs[output]! += value * weights[at]!;
  }
  return outputs;
}

export function toChances(scores: Float32Array): Float32Array {
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
