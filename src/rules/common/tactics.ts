import type { Surroundings } from "../../engine/state.ts";
import type { RuleSet } from "./rule-set.ts";
import { foesInReach } from "./targets.ts";
import type { Declaration, Fight, Fighter } from "./types.ts";

/**
 * A fighter's best attack, at their last foe if that foe stands within reach, and otherwise at the nearest who does.
 * `taken` counts the attacks already planned on each foe: with no map to say who is nearest, they spread out.
 */
export function bestAttack(
  rules: RuleSet,
  fight: Fight,
  fighter: Fighter,
  surroundings: Surroundings,
  taken: Map<string, number> = new Map(),
): Declaration | null {
  const last = fighter.bout.last?.targets?.[0];
  const attacks = rules.attacks(fight, fighter).map(({ action, reach, suits }) => ({
    action,
    foes: foesInReach(rules.body, fight, fighter, reach, surroundings).filter(({ id }) => suits?.(id) ?? true),
  }));
  const best = attacks.find(({ foes }) => foes.length > 0);
  if (!best) return null;
  const distance = (foe: Fighter): number => surroundings.gap(fighter.id, foe.id)?.distance ?? 0;
  const load = (foe: Fighter): number => taken.get(foe.id) ?? 0;
  const foe =
    best.foes.find(({ id }) => id === last) ??
    best.foes.toSorted((a, b) => distance(a) - distance(b) || load(a) - load(b))[0]!;
  taken.set(foe.id, load(foe) + 1);
  return { ...best.action, targets: [foe.id] };
}
