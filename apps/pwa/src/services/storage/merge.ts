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
