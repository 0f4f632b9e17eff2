import { combatShelf } from "../../data/shelves.ts";
import { readTable } from "../../data/table.ts";
import { ask } from "../../referee/ask.ts";
import { notify, say } from "../../words.ts";
import { isDecided } from "../tracker/notices.ts";
import { prompt, textIn } from "./dialog.ts";

/** C12: ends a fight, with a warning if a character would be left dying. One that is plainly over needs no question. */
export async function endFight(combat: Combat.Implementation): Promise<void> {
  if (!game.user.isGM) return notify("warn", say("refuse.gmOnly"));
  const table = readTable(combatShelf(combat));
  const begun = table !== undefined && table.fight.round > 0;
  const isCharacter = (id: string): boolean =>
    table?.members.get(id)?.actor.hasPlayerOwner === true ||
    table?.members.get(id)?.actor.prototypeToken.actorLink === true;
  const dying = begun
    ? table.fight.fighters.filter((fighter) => table.rules.inDanger(fighter) && isCharacter(fighter.id))
    : [];
  if (dying.length > 0 || !table || !isDecided(table)) {
    const data = { dying: dying.map(({ name }) => name) };
    const buttons = { yes: say(dying.length > 0 ? "prompt.endTended" : "tracker.endFight") };
    if (
      !(await prompt({ title: say("tracker.endFight"), template: "end", data, buttons, cancel: say("prompt.playOn") }))
    )
      return;
  }
  if (begun && !(await ask(table.shelf.address, { kind: "finish", tend: dying.length > 0 }))) return;
  await combat.delete();
}

export async function nameSide(): Promise<string> {
  const buttons = { yes: say("prompt.addSide") };
  const [, form] = (await prompt({ title: say("tracker.newSide"), template: "side", data: {}, buttons })) ?? [];
  return form ? textIn(form, "side") : "";
}
