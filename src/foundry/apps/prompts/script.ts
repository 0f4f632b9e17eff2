import { writeScript } from "../../../scripts/write.ts";
import { combatShelf } from "../../data/shelves.ts";
import { readTable } from "../../data/table.ts";
import { say } from "../../words.ts";

/** A combat's fighters as they stand, as a fight script with no rounds. */
export function scriptOf(combat: Combat.Implementation): string | undefined {
  const table = readTable(combatShelf(combat));
  return table && writeScript(table.rules, table.fight, combat.scene?.name ?? say(`rules.${table.rules.id}`));
}

export function saveScript(combat: Combat.Implementation): void {
  const script = scriptOf(combat);
  if (script) foundry.utils.saveDataToFile(script, "text/yaml", "fight.yaml");
}
