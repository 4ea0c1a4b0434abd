import type { ListEdits, Rules } from '@raadgever/engine';

/** A shipped list with the player's edits. */
export interface ListSource {
  readonly rules: Rules;
  readonly edits: Required<ListEdits>;
}

/** A plain copy: Vue's proxies cannot be posted, and the originals may change. */
export function sourceOf(rules: Rules, edits?: ListEdits): ListSource {
  return { rules: { ...rules }, edits: { add: [...(edits?.add ?? [])], remove: [...(edits?.remove ?? [])] } };
}

/** Equal for sources that give the same list. */
export function keyOf({ rules, edits }: ListSource): string {
  return JSON.stringify([rules.language, rules.length, rules.ij, rules.alphabet, edits.add, edits.remove]);
}

/** Wraps `load` so that it keeps its latest list, unless that failed to load. */
export function keepingLatest<List>(
  load: (source: ListSource) => Promise<List>,
): (source: ListSource) => Promise<List> {
  let latest: { key: string; list: Promise<List> } | undefined;
  return (source) => {
    const key = keyOf(source);
    if (latest?.key !== key) {
      const list = load(source);
      latest = { key, list };
      list.catch(() => {
        if (latest?.list === list) latest = undefined;
      });
    }
    return latest.list;
  };
}
