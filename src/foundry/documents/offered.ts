import { findKit, type Kit, KITS, kitOf } from "../data/kits.ts";
import { setting } from "../data/settings.ts";

function typesOf({ character, monster, items }: Kit): string[] {
  return [character, monster, ...Object.values(items)];
}

/** The types that a create dialog offers: all but those of a rule set that the owner, or else the world, does not use. */
export function offeredTypes<T extends string>(all: T[], owner?: { type: string } | null): T[] {
  const kit = (owner && kitOf(owner)) ?? findKit(setting("ruleSet"));
  const ours = KITS.flatMap(typesOf);
  return all.filter((type) => type !== "base" && (!kit || typesOf(kit).includes(type) || !ours.includes(type)));
}
