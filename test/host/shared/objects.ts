// Documents are schemaless JSON to the host, so their values are `any`.
export type Source = Record<string, any>;

export function isPlain(value: unknown): value is Source {
  if (typeof value !== "object" || value === null) return false;
  const prototype = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

const mapValues = (object: Source, change: (value: unknown) => unknown): Source =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** Copies arrays and plain objects. Instances of classes are shared, as in Foundry. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function randomID(length = 16): string {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
  return Array.from({ length }, () => letters[Math.floor(Math.random() * letters.length)]).join("");
}

export function getProperty(object: Source, path: string): unknown {
  if (path in object) return object[path];
  let target = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null || !(key in target)) return undefined;
    target = target[key];
  }
  return target;
}

export function setProperty(object: Source, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.includes("__proto__")) return false;
  const last = keys.pop() ?? path;
  const target = keys.reduce((parent, key) => (parent[key] ??= {}), object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

/** Expands dotted keys at every depth (T4). */
export function expandObject<T>(value: T): T {
  if (Array.isArray(value)) return value.map(expandObject) as T;
  if (!isPlain(value)) return value;
  const expanded: Source = {};
  for (const [key, inner] of Object.entries(value)) setProperty(expanded, key, expandObject(inner));
  return expanded as T;
}

export function flattenObject(object: Source): Source {
  const flat: Source = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || Object.keys(value).length === 0) flat[key] = value;
    else for (const [inner, leaf] of Object.entries(flattenObject(value))) flat[`${key}.${inner}`] = leaf;
  }
  return flat;
}

export function equal(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((v, i) => equal(v, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => equal(a[key], b[key]));
}

/** What `changes` would change in `source` (T1). */
export function diffObject(source: Source, changes: Source): Source {
  const diff: Source = {};
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (key.startsWith("-=")) {
      if (key.slice(2) in source) diff[key] = null;
    } else if (isPlain(value) && isPlain(source[key])) {
      const inner = diffObject(source[key], value);
      if (Object.keys(inner).length > 0) diff[key] = inner;
    } else if (key.startsWith("==") || !equal(source[key], value)) diff[key] = value;
  }
  return diff;
}

/** Objects merge and arrays are replaced (T2). Between host processes, "-=k" deletes and "==k" replaces. */
export function applyChanges(target: Source, changes: Source): Source {
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined || key.endsWith("__proto__")) continue;
    if (key.startsWith("-=")) delete target[key.slice(2)];
    else if (key.startsWith("==")) target[key.slice(2)] = isPlain(value) ? applyChanges({}, value) : deepClone(value);
    else if (isPlain(value)) target[key] = applyChanges(isPlain(target[key]) ? target[key] : {}, value);
    else target[key] = deepClone(value);
  }
  return target;
}

export function escapeHTML(value: unknown): string {
  const entities: Source = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };
  return String(value).replaceAll(/[&<>"']/g, (character) => entities[character]);
}
