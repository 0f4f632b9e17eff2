/** The format of everything that this release stores. */
export const FORMAT = 1;

export type Stored = Record<string, unknown>;
type Kind = "actor" | "item" | "record" | "journal" | "pending" | "card";

/** Each step also sees partial updates, and may run twice: it changes only the keys that it finds in an old shape. */
type Migration = { to: number } & Partial<Record<Kind, (source: Stored) => void>>;

const MIGRATIONS: Migration[] = [
  {
    // Data with no format gives its points as plain numbers, as a fight script does.
    to: 1,
    actor(source) {
      const { hp, maxHp, mp } = source;
      if (typeof hp === "number") source.hp = typeof maxHp === "number" ? { value: hp, max: maxHp } : { value: hp };
      if (typeof mp === "number") source.mp = { value: mp };
      delete source.maxHp;
    },
  },
];

/** Brings stored data up to this format, in place. Data from a newer release is left as it is. */
export function migrate<T extends Stored>(kind: Kind, source: T): T {
  const from = typeof source.version === "number" ? source.version : 0;
  for (const migration of MIGRATIONS) if (migration.to > from) migration[kind]?.(source);
  if ("version" in source && from < FORMAT) Object.assign(source, { version: FORMAT });
  return source;
}

export function isNewer(data: { version: number }): boolean {
  return data.version > FORMAT;
}
