const REMEMBERED = 20_000;

/** The same function, which keeps its results. It starts afresh when it holds too many. */
export function memoize<Value>(make: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    const found = known.get(key);
    if (found !== undefined) return found;
    if (known.size >= REMEMBERED) known.clear();
    const value = make(key);
    known.set(key, value);
    return value;
  };
}
