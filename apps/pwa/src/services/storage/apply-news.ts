import * as v from 'valibot';
import { dataOf, envelopesIn, findData, textsIn } from './envelope';
import type { LiveDocument } from './live-document';
import { isSame, mergeData } from './merge';
import type { News } from './older-copies';
import type { Definitions, DocumentDefinition, Merged } from './types';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/**
 * A merge with all of an older copy's data also brings back what the player has removed here. `stale` is the merge
 * with its data as it was taken in before, so it has just that, and none of the news.
 */
function withoutStale(here: unknown, stale: unknown, merged: unknown): unknown {
  if (Array.isArray(here) && Array.isArray(stale) && Array.isArray(merged)) {
    const removed = new Set(stale.map((item) => JSON.stringify(item)));
    for (const item of here) removed.delete(JSON.stringify(item));
    return merged.filter((item) => !removed.has(JSON.stringify(item)));
  }
  if (isSame(stale, merged)) return here;
  if (!isRecord(here) || !isRecord(stale) || !isRecord(merged)) return merged;
  const fields = Object.keys(merged).map((key) => [key, withoutStale(here[key], stale[key], merged[key])]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** What a player would miss is only added to. Anything else follows the older copy until it is changed here. */
function withNews<Data>(
  definition: DocumentDefinition<Data>,
  { here, before, after }: Record<'here' | 'before' | 'after', Data>,
  others: Merged,
): Data {
  if (isSame(before, after)) return here;
  if (isSame(here, before) && !definition.holds) return after;
  if (!definition.merge) return mergeData(definition, here, after, others);
  const stale = definition.merge(here, before, others);
  const merged = definition.merge(stale, after, others);
  const fresh = withoutStale(here, stale, merged);
  return ([fresh, merged].find((data) => v.is(definition.schema, data)) as Data) ?? here;
}

/** Updates the documents that an older copy has changed. */
export function applyNews(
  news: News,
  definitions: Definitions,
  open: (definition: DocumentDefinition<unknown>) => Pick<LiveDocument<unknown>, 'state' | 'update'>,
): void {
  const [earlier, later] = [envelopesIn(textsIn(news.before)), envelopesIn(textsIn(news.after))];
  const isChanged = ({ name, absorbs }: DocumentDefinition<unknown>): boolean =>
    news.changed.some((changed) => changed === name || changed === absorbs?.name);
  const waiting = new Set([...definitions.values()].filter(isChanged));

  function apply(definition: DocumentDefinition<unknown>): unknown {
    const after = waiting.delete(definition) ? findData(definition, later) : undefined;
    if (after !== undefined) {
      const before = dataOf(definition, earlier);
      const others: Merged = (document) => apply(document.definition) as never;
      open(definition).update((here) => withNews(definition, { here, before, after }, others));
    }
    return open(definition).state.value;
  }

  waiting.forEach(apply);
}
