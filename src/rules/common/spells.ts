import type { Play } from "../../engine/play.ts";
import { text, who } from "../../engine/text.ts";
import { findFighter, isTarget } from "./fighters.ts";
import type { Declaration, Fight, Fighter, Item, Magic } from "./types.ts";

/** Meant for a foe, so that it needs a target and is not cast on the fallen by accident. */
export function isHarmful({ damage, effect }: Magic): boolean {
  if (damage) return true;
  if (!effect) return false;
  const worse = effect.attack + effect.damage + effect.defence + effect.armour + effect.saves < 0;
  return effect.resisted || effect.stops !== "nothing" || effect.hurts !== "" || worse;
}

/** C8: before a spell with several targets lands, the GM may strike targets off, one at a time. */
export function confirmTargets(
  play: Play<Fight>,
  caster: Fighter,
  action: Declaration,
  spell: Item & Magic,
): Declaration {
  if (action.final || !isHarmful(spell)) return action;
  let targets = (action.targets ?? []).map((id) => findFighter(play.fight, id)).filter(isTarget);
  while (targets.length > 1) {
    const struck = play.choose({
      who: caster.id,
      what: "targets",
      rule: "C8",
      prompt: text("ask.targets", { item: spell.name, count: targets.length }),
      options: targets.map((target) => ({ id: target.id, label: text("option.strikeOff", { who: who(target) }) })),
      decline: text("option.landsOnAll"),
      advice: null,
      matters: true,
      ruling: true,
    });
    if (struck === null) break;
    targets = targets.filter(({ id }) => id !== struck);
  }
  return targets.length > 0 ? { ...action, targets: targets.map(({ id }) => id) } : action;
}
