import { kitOf } from "../../data/kits.ts";
import { combatShelf } from "../../data/shelves.ts";
import { readTable } from "../../data/table.ts";
import { notify, say } from "../../words.ts";
import { prompt } from "./dialog.ts";

/** Puts actors in a fight without tokens, which is how a game with no map gets its fighters. Makes a Combat if need be. */
async function addActors(viewed: Combat.Implementation | null, actors: Actor.Implementation[]): Promise<void> {
  const combat = viewed ?? (await foundry.documents.Combat.implementation.create({ active: true }));
  // One at a time, so that the first settles the rule set for the rest.
  for (const { id: actorId, uuid } of actors) {
    if (combat?.combatants.some(({ actor }) => actor?.uuid === uuid)) continue;
    await combat?.createEmbeddedDocuments("Combatant", [{ actorId }]);
  }
}

export async function chooseActors(combat: Combat.Implementation | null): Promise<void> {
  const table = combat ? readTable(combatShelf(combat)) : undefined;
  const offered = game.actors.filter((actor) => {
    const rules = kitOf(actor)?.rules;
    return rules !== undefined && (!table || (rules === table.rules && !table.members.has(actor.uuid)));
  });
  if (offered.length === 0) return notify("info", say("notice.noActors"));
  const data = {
    actors: offered.map(({ id, name }) => ({ id, name })).toSorted((a, b) => a.name.localeCompare(b.name)),
  };
  const [, form] =
    (await prompt({ title: say("tracker.add"), template: "add", data, buttons: { yes: say("tracker.add") } })) ?? [];
  const chosen = offered.filter(({ id }) => form?.getAll("actor").includes(id ?? ""));
  if (chosen.length > 0) await addActors(combat, chosen);
}

export async function dropActor(combat: Combat.Implementation | null, payload: string): Promise<void> {
  const uuid = /"uuid":"(Actor\.\w+)"/.exec(payload)?.[1];
  const actor = game.actors.find((each) => each.uuid === uuid);
  if (actor && kitOf(actor)) await addActors(combat, [actor]);
  else if (payload.includes('"Actor"')) notify("warn", say("notice.importFirst"));
}
