import { dataOf, envelopeSchema, openEnvelope, parseJson } from './envelope';
import type { Definitions, DocumentDefinition, Envelope } from './types';

/**
 * The items of both lists, one for each key, with those that only `other` has first. Of two with the same key
 * `pick` chooses; by default this device's stays.
 */
export function mergeByKey<Item>(
  here: readonly Item[],
  other: readonly Item[],
  keyOf: (item: Item) => string,
  pick: (here: Item, other: Item) => Item = (item) => item,
): Item[] {
  const others = new Map(other.map((item) => [keyOf(item), item]));
  const kept = here.map((item) => {
    const twin = others.get(keyOf(item));
    others.delete(keyOf(item));
    return twin === undefined ? item : pick(item, twin);
  });
  return [...others.values(), ...kept];
}

/** A document that gains nothing keeps its very text, and so does one that a newer build wrote. */
function mergeText(
  definition: DocumentDefinition<unknown> | undefined,
  text: string,
  other: Envelope,
): string {
  if (!definition?.merge) return text;
  const here = openEnvelope(definition, parseJson(envelopeSchema, text));
  if (here.problem) return text;
  const { name, version } = definition;
  const merged = openEnvelope(definition, {
    version,
    data: definition.merge(here.data, dataOf(definition, other)),
  });
  if (merged.problem) throw new Error(`The merged document ${name} does not fit its schema.`);
  const isSame = JSON.stringify(merged.data) === JSON.stringify(here.data);
  return isSame ? text : JSON.stringify({ version, data: merged.data });
}

/** The texts of this device's documents, with those of a backup added. */
export function mergeDocuments(
  texts: ReadonlyMap<string, string>,
  backup: ReadonlyMap<string, Envelope>,
  definitions: Definitions,
): Map<string, string> {
  const merged = new Map(texts);
  for (const [name, other] of backup) {
    const text = texts.get(name);
    merged.set(
      name,
      text === undefined ? JSON.stringify(other) : mergeText(definitions.get(name), text, other),
    );
  }
  return merged;
}
