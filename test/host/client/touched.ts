import { namespaces } from "./strict.ts";

/** The members of namespaces, and the hooks, that the system's own code has used on this page. */
export const touched = new Set<string>();

/** The stack tells a system's use from a test's: the first frame outside the host is the caller. */
export function touch(name: string): void {
  if (touched.has(name)) return;
  const frames = new Error().stack?.split("\n").slice(1);
  if (frames?.find((frame) => !frame.includes("/scripts/host.js"))?.includes("/systems/")) touched.add(name);
}

const wrappers = new WeakMap();

/** A namespace as the globals hand it out. The host keeps the bare one, so its own uses cost nothing. */
export function noting(value) {
  const name = namespaces.get(value);
  if (!name) return value;
  if (!wrappers.has(value)) {
    const get = (namespace, key) => {
      const member = namespace[key];
      if (typeof key === "string" && !namespaces.has(member)) touch(`${name}.${key}`);
      return noting(member);
    };
    wrappers.set(value, new Proxy(value, { get }));
  }
  return wrappers.get(value);
}
