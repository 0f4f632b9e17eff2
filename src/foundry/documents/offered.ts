import { findKit, type Kit, KITS, kitOf } from "../data/kits.ts";
import { setting } from "../data/settings.ts";

function typesOf({ character, monster, items }: Kit): string[] {
  return [character, monster, ...Object.values(items)];
}

/**
 * A create dialog's option that leaves out the types of any rule set but the owner's, or else the world's. It is a plain
 * object because Foundry's types allow `types` only on the documents that have none.
 */
export function offered(all: string[], owner?: { type: string } | null): object {
  const kit = (owner && kitOf(owner)) ?? findKit(setting("ruleSet"));
  const foreign = kit ? KITS.flatMap(typesOf).filter((type) => !typesOf(kit).includes(type)) : [];
  return { types: all.filter((type) => type !== "base" && !foreign.includes(type)) };
}
