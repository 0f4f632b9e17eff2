import { clone } from "../engine/json.ts";
import type { Fight, Fighter } from "../rules/common/types.ts";

/** Makes a shallow copy deep, but for two members that have been seen to. */
function deepen<T extends object>(copy: T, done?: object, alsoDone?: object): T {
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === "object" && inner !== null && inner !== done && inner !== alsoDone) copy[key] = clone(inner);
  }
  return copy;
}

function copyFighter(fighter: Fighter): Fighter {
  const items = fighter.items.map((item) => deepen({ ...item }));
  const bout = deepen({ ...fighter.bout });
  return deepen({ ...fighter, items, bout }, items, bout);
}

/**
 * A fight to play on. It is `clone` at a third of the cost, since a spread that meets only one kind of object is a
 * plain copy of memory. No step changes the options, so those are shared.
 */
export function copyOf(fight: Fight): Fight {
  const fighters = fight.fighters.map(copyFighter);
  return deepen({ ...fight, fighters }, fighters, fight.options);
}
