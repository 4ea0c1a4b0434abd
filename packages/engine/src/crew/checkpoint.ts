import * as v from 'valibot';
import { RaadgeverError } from '../model/errors.js';
import { hash } from '../model/hash.js';
import type { Planting } from '../solver/tree.js';
import type { WordIndex } from '../words/word-index.js';
import type { Method } from '../strategies/strategy.js';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const key = v.pipe(v.string(), v.regex(/^[a-{]{4,8}$/));

const schema = v.object({
  format: v.literal('raadgever-checkpoint'),
  version: v.literal(1),
  /** A fingerprint of the list, the rules and the options. */
  task: v.string(),
  /** By given first tile, or `*`: the best first word so far, and how many of its rivals are dealt with. */
  proofs: v.record(
    v.string(),
    v.object({ word: key, cost: v.pipe(v.string(), v.regex(/^\d{1,18}$/)), done: count }),
  ),
  /** The games that are finished. */
  games: v.array(v.pipe(v.array(key), v.nonEmpty())),
  proven: v.boolean(),
});

export type Checkpoint = v.InferOutput<typeof schema>;

function refuse(cause: string): never {
  throw new RaadgeverError(
    'bad-save',
    `The checkpoint ${cause}. Name another file, or delete it to start again.`,
  );
}

function parse(text: string): Checkpoint {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return refuse('is damaged, or is not a checkpoint of this version');
  }
}

/** The saved state for this task, or a fresh one when there is no text. */
export function openCheckpoint(
  words: WordIndex,
  { roots, answers }: Planting,
  method: Method,
  text?: string,
): Checkpoint {
  const options = JSON.stringify([
    roots.map(({ position, first }) => [position, first]),
    [...answers],
    method,
  ]);
  const task = `${words.fingerprint}-${hash(options).toString(36)}`;
  if (text === undefined)
    return { format: 'raadgever-checkpoint', version: 1, task, proofs: {}, games: [], proven: true };
  const checkpoint = parse(text);
  if (checkpoint.task !== task) refuse('belongs to another list, game or strategy');
  const named = [...Object.values(checkpoint.proofs).map(({ word }) => word), ...checkpoint.games.flat()];
  const isKnown = (word: string): boolean =>
    words.find(word) !== undefined ||
    roots.some(({ first, position }) => word === first || position.turns.some(({ guess }) => guess === word));
  if (!named.every(isKnown)) refuse('is damaged: it names a word that the list does not hold');
  return checkpoint;
}
