import * as v from 'valibot';
import { dataOf, envelopesIn, findData, textsIn } from './envelope';
import type { LiveDocument } from './live-document';
import { isSame, mergeData } from './merge';
import type { News } from './shared';
import type { Definitions, DocumentDefinition, Merged, Step } from './types';

function changedItems({ before, after }: Step<unknown[]>): unknown[] {
  const known = new Set(before.map((item) => JSON.stringify(item)));
  return after.filter((item) => !known.has(JSON.stringify(item)));
}

function followFields(
  here: Record<string, unknown>,
  { before, after }: Step<Record<string, unknown>>,
): object {
  const untouched = Object.entries(after).filter(([field]) => isSame(here[field], before[field]));
  return { ...here, ...Object.fromEntries(untouched) };
}

function follow(
  definition: DocumentDefinition<unknown>,
  here: unknown,
  step: Step<unknown>,
  others: Merged,
): unknown {
  if (definition.follow) return definition.follow(here, step);
  if (!definition.merge) return isSame(here, step.before) ? step.after : here;
  if (Array.isArray(here)) return definition.merge(here, changedItems(step as Step<never>), others);
  return followFields(here as never, step as Step<never>);
}

/** Updates the documents that an older copy has changed. */
export function applyNews(
  news: News,
  definitions: Definitions,
  open: (definition: DocumentDefinition<unknown>) => Pick<LiveDocument<unknown>, 'state' | 'update'>,
): void {
  const [earlier, later] = [envelopesIn(textsIn(news.before)), envelopesIn(textsIn(news.after))];
  const isWritten = ({ name, absorbs }: DocumentDefinition<unknown>): boolean =>
    news.written.some((written) => written === name || written === absorbs?.name);
  const waiting = new Set([...definitions.values()].filter(isWritten));
  // A restore leaves no other trace than that no row is as it was. What it removed there must stay here.
  const isRestore =
    news.before.size > 0 &&
    [...news.before].every(([name, { revision }]) => news.after.get(name)?.revision !== revision);
  const others: Merged = (document) => apply(document.definition) as never;

  function apply(definition: DocumentDefinition<unknown>): unknown {
    const live = open(definition);
    if (!waiting.delete(definition)) return live.state.value;
    const [before, after] = [dataOf(definition, earlier), findData(definition, later)];
    if (after === undefined || isSame(before, after)) return live.state.value;
    live.update((here) => {
      const next = isRestore
        ? mergeData(definition, here, after, others)
        : follow(definition, here, { before, after }, others);
      return v.is(definition.schema, next) ? next : here;
    });
    return live.state.value;
  }

  waiting.forEach(apply);
}
