/** Records a use of Foundry that the host refuses. It goes to the console, so that a `catch` cannot hide it. */
export function record(message: string): void {
  console.error(`Violation: ${message}`);
}

export function refuse(message: string): never {
  record(message);
  throw new Error(message);
}

// What promises, JSON, Handlebars and test tools look for on any object.
const PROBES = new Set(["then", "toJSON", "toHTML", "nodeType", "asymmetricMatch", "$$typeof"]);

/** The members of namespaces, and the hooks, that the system's own code has used. */
export const touched = new Set<string>();

export function touch(name: string): void {
  if (touched.has(name)) return;
  // The stack tells the system's uses from the host's own. A hook is named through two more of the host's frames.
  const frames = new Error().stack?.split("\n").slice(3, name.startsWith("hook ") ? 6 : 4);
  if (frames?.some((frame) => frame.includes("/systems/"))) touched.add(name);
}

function guard(target, label, optional: string[] = [], namespace?: string) {
  return new Proxy(target, {
    get(object, key, receiver) {
      if (namespace && typeof key === "string") touch(`${namespace}.${key}`);
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      if (PROBES.has(key) || optional.includes(key)) return undefined;
      return refuse(`${label(receiver)}.${key} is outside the subset of Foundry in docs/platform.md.`);
    },
  });
}

/** A namespace whose unknown members throw. `optional` lists those that may be probed. */
export const strict = (name: string, members, optional?: string[]) => guard(members, () => name, optional, name);

/** Makes unknown members throw on a class, its subclasses and their instances, by a guard above it in the chain. */
export function strictClass(Class): void {
  const instances = guard(Object.create(Object.getPrototypeOf(Class.prototype)), (self) => self.constructor.name);
  Object.setPrototypeOf(Class.prototype, instances);
  Object.setPrototypeOf(
    Class,
    guard(Object.getPrototypeOf(Class), (subclass) => subclass.name),
  );
}

export function checkOptions(owner: string, options, known: string): void {
  const allowed = known.split(/\s+/);
  const stray = Object.keys(options ?? {}).find((key) => !allowed.includes(key));
  if (stray) refuse(`${owner} has no option "${stray}" in the subset of Foundry in docs/platform.md.`);
}

/** For work that nobody awaits: a failure still reaches the console. */
export function background(work): void {
  Promise.resolve(work).catch((error) => console.error(error));
}
