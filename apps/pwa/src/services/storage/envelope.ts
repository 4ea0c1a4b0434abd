import * as v from 'valibot';
import type { DocumentDefinition, Envelope, Envelopes, Row, Rows } from './types';

export const envelopeSchema = v.object({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
  data: v.unknown(),
});

/** The value in a JSON text if the schema accepts it. */
export function parseJson<Value>(schema: v.GenericSchema<unknown, Value>, text: string): Value | undefined {
  try {
    return v.parse(schema, JSON.parse(text));
  } catch {
    return undefined;
  }
}

export type Problem = 'damaged' | 'newer';

export type Reading<Data> =
  { readonly problem?: undefined; readonly data: Data } | { readonly problem: Problem; readonly data?: Data };

/** Checks an envelope against its definition. With a problem, `data` is what could be salvaged. */
export function openEnvelope<Data>(
  { version, schema, migrate, salvage }: DocumentDefinition<Data>,
  envelope: Envelope | undefined,
): Reading<Data> {
  if (!envelope) return { problem: 'damaged' };
  if (envelope.version > version) return { problem: 'newer' };
  try {
    const data =
      envelope.version < version && migrate ? migrate(envelope.data, envelope.version) : envelope.data;
    const parsed = v.safeParse(schema, data, { abortEarly: true });
    return parsed.success ? { data: parsed.output } : { problem: 'damaged', data: salvage?.(data) };
  } catch {
    return { problem: 'damaged' };
  }
}

/** Adds the document that a definition absorbs to the reading of its own, if that is still due. */
export function absorb<Data>(
  definition: DocumentDefinition<Data>,
  own: Reading<Data> | undefined,
  envelopeOf: (name: string) => Envelope | undefined,
): Reading<Data> | undefined {
  const { name, version, absorbs, initial } = definition;
  const retired = absorbs && envelopeOf(absorbs.name);
  if (!retired || (envelopeOf(name)?.version ?? 0) >= absorbs.before) return own;
  try {
    const whole = openEnvelope(definition, { version, data: absorbs.add(own?.data ?? initial(), retired) });
    const problem = own?.problem ?? whole.problem;
    return problem ? { problem, data: whole.data ?? own?.data } : whole;
  } catch {
    return { problem: 'damaged', data: own?.data };
  }
}

/** A document's data among these envelopes, if it is there and any of it can be read. */
export function findData<Data>(definition: DocumentDefinition<Data>, envelopes: Envelopes): Data | undefined {
  const envelope = envelopes.get(definition.name);
  const own = envelope && openEnvelope(definition, envelope);
  return absorb(definition, own, (name) => envelopes.get(name))?.data;
}

/** The same, and otherwise that of a new player. */
export function dataOf<Data>(definition: DocumentDefinition<Data>, envelopes: Envelopes): Data {
  return findData(definition, envelopes) ?? definition.initial();
}

export function textsIn(rows: Rows): Map<string, string> {
  return new Map([...rows].map(([name, { text }]) => [name, text]));
}

/** The envelopes in these texts, but for the damaged ones. */
export function envelopesIn(texts: ReadonlyMap<string, string>): Envelopes {
  const parsed = [...texts].map(([name, text]) => [name, parseJson(envelopeSchema, text)] as const);
  return new Map(parsed.filter((entry): entry is [string, Envelope] => entry[1] !== undefined));
}

function checksumOf(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index++) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
  return sum;
}

export function makeRow(
  { checkedOnWrite }: DocumentDefinition<unknown>,
  revision: string,
  text: string,
): Row {
  return checkedOnWrite ? { revision, text, checksum: checksumOf(text) } : { revision, text };
}

/** Checking a year of games takes long enough to be felt in a turn, so a checksum stands in where it can. */
export function openRow<Data>(definition: DocumentDefinition<Data>, { text, checksum }: Row): Reading<Data> {
  const envelope = parseJson(envelopeSchema, text);
  const intact =
    envelope?.version === definition.version && checksum !== undefined && checksum === checksumOf(text);
  return intact ? { data: envelope.data as Data } : openEnvelope(definition, envelope);
}
