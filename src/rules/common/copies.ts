import { clone, stringsIn } from "../../engine/json.ts";
import type { Fight } from "./types.ts";

/**
 * Keeps the cost of an action apart from the size of the fight. A step that is one fighter's, or plays one entry,
 * changes only that entry and the fighters named by it, by the step or by an answer. Any other step may change all.
 */
export function copyForStep<F extends Fight>(fight: F, chosen: string[]): F {
  const [step] = fight.agenda;
  const entry = step && "entry" in step ? fight.timeline.find(({ id }) => id === step.entry) : undefined;
  if (!step || !(entry || "who" in step)) return clone(fight);
  const copy = clone<F>({ ...fight, options: null, fighters: [], timeline: [] });
  const [fighters, timeline] = [fight.fighters.slice(), fight.timeline.slice()];
  const named = new Set(stringsIn([step, entry?.who, entry?.action, chosen]));
  for (let i = 0; i < fighters.length; i++) if (named.has(fighters[i]!.id)) fighters[i] = clone(fighters[i]!);
  if (entry) timeline[timeline.indexOf(entry)] = clone(entry);
  return { ...copy, options: fight.options, fighters, timeline };
}
