import type { Definitions, DocumentDefinition, Holdings } from './types';

/** What all documents hold together. */
export function countHoldings(
  definitions: Definitions,
  dataOf: (definition: DocumentDefinition<unknown>) => unknown,
): Holdings {
  const sums: Record<string, number> = {};
  for (const definition of definitions.values()) {
    for (const [kind, count] of Object.entries(definition.holds?.(dataOf(definition)) ?? {})) {
      if (count > 0) sums[kind] = (sums[kind] ?? 0) + count;
    }
  }
  return sums;
}
