/** Adds an entry to a map of at most `most`, and drops the one that was added longest ago. */
export function keepRecent<Key, Value>(map: Map<Key, Value>, key: Key, value: Value, most: number): Value {
  if (map.set(key, value).size > most) map.delete(map.keys().next().value as Key);
  return value;
}
