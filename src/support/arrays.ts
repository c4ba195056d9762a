/** Built by pushing: `fill` would leave V8 a slower kind of array, which every copy inherits. */
export function repeated(value: number, count: number): readonly number[] {
  const values: number[] = [];
  while (values.length < count) values.push(value);
  return values;
}

export function replaced<Item>(items: readonly Item[], index: number, item: Item): Item[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** `items.at(-1)`, which Safari lacks before 15.4. */
export function lastOf<Item>(items: readonly Item[]): Item | undefined {
  return items[items.length - 1];
}
