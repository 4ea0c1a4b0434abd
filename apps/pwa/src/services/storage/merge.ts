import { dataOf, envelopesIn, openEnvelope } from './envelope';
import type { Definitions, DocumentDefinition, Envelopes, Merged } from './types';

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

function textsOf(envelopes: Envelopes): Map<string, string> {
  return new Map([...envelopes].map(([name, envelope]) => [name, JSON.stringify(envelope)]));
}

export function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}

/** Merges preferences: a field that has not been changed on this device takes the backup's value. */
export function mergeFields<Data extends object>(initial: () => Data): (here: Data, other: Data) => Data {
  return (here, other) => {
    const usual = initial();
    const changed = Object.entries(here).filter(
      ([field, value]) => !isSame(value, usual[field as keyof Data]),
    );
    return { ...other, ...Object.fromEntries(changed) };
  };
}

export function mergeData<Data>(
  { merge, initial }: DocumentDefinition<Data>,
  here: Data,
  other: Data,
  merged: Merged,
): Data {
  if (merge) return merge(here, other, merged);
  return isSame(here, initial()) ? other : here;
}

/** The documents that only a newer copy of the app can read, which a restore leaves alone. */
function newerDocuments(texts: ReadonlyMap<string, string>, definitions: Definitions): Map<string, string> {
  const retired = [...definitions.values()].map(({ absorbs }) => absorbs?.name);
  const newer = [...envelopesIn(texts)].filter(
    ([name, { version }]) => version > (definitions.get(name)?.version ?? 0) && !retired.includes(name),
  );
  return new Map(newer.map(([name]) => [name, texts.get(name)!]));
}

/** The texts of this device's documents, with those of a backup added. One that gains nothing keeps its text. */
export function mergeDocuments(
  texts: ReadonlyMap<string, string>,
  backup: Envelopes,
  definitions: Definitions,
): Map<string, string> {
  const own = envelopesIn(texts);
  const changed = new Map<string, string>();
  const done = new Map<string, unknown>();

  function mergeOne(definition: DocumentDefinition<unknown>): unknown {
    const { name, version } = definition;
    if (done.has(name)) return done.get(name);
    const [here, other] = [dataOf(definition, own), dataOf(definition, backup)];
    const merged = mergeData(definition, here, other, (document) => mergeOne(document.definition) as never);
    const { problem, data } = openEnvelope(definition, { version, data: merged });
    if (problem) throw new Error(`The merged document ${name} does not fit its schema.`);
    if (!isSame(data, here)) changed.set(name, JSON.stringify({ version, data }));
    done.set(name, data);
    return data;
  }

  definitions.forEach(mergeOne);
  const unknown = newerDocuments(textsOf(backup), definitions);
  return new Map([...unknown, ...texts, ...changed, ...newerDocuments(texts, definitions)]);
}

/** The texts of a backup, in place of all that this build can read. */
export function replaceDocuments(
  texts: ReadonlyMap<string, string>,
  backup: Envelopes,
  definitions: Definitions,
): Map<string, string> {
  return new Map([...textsOf(backup), ...newerDocuments(texts, definitions)]);
}
