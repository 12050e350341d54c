/**
 * Adds to a list that seldom has more than one item, and gives the list to keep. Pushing onto an empty array would
 * reserve room for seventeen, which is felt over millions of moves.
 */
export function appended<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  list.push(item);
  return list;
}
