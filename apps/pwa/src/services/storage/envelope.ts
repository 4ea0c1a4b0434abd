import * as v from 'valibot';
import type { DocumentDefinition, Envelope, Row } from './types';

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

/** The data in a sound envelope, and without one that of a new player. */
export function dataOf<Data>(definition: DocumentDefinition<Data>, envelope: Envelope | undefined): Data {
  return openEnvelope(definition, envelope).data ?? definition.initial();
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
