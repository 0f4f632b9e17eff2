/** A deep copy of plain data. Spreading keeps each object's layout, which makes it several times faster than `clone`. */
export function copyOf<T extends object>(value: T): T {
  if (Array.isArray(value)) {
    return value.map((inner: unknown) => (typeof inner === "object" && inner !== null ? copyOf(inner) : inner)) as T;
  }
  const copy = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object" && inner !== null) copy[key] = copyOf(inner);
  }
  return copy;
}
