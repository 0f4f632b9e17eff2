import { type Change, currentValue } from "../../engine/changes.ts";
import { same } from "../../engine/json.ts";
import { fighterOf, findActor } from "./fighters.ts";

export type ActorChange = Extract<Change, { on: "fighter" | "item" }>;

/** A change, with the value that it would overwrite. */
export type Clash = ActorChange & { now: unknown };

/** What outlasts a fight lives on the actor, and the rest in the record. */
export function isOnActor(change: Change): change is ActorChange {
  return change.on === "item" || (change.on === "fighter" && change.field !== "bout");
}

/** The changes that their actors do not hold yet, each with the value that is there. What is gone needs nothing. */
export function outstanding(changes: Change[]): Clash[] {
  const ours = changes.filter(isOnActor);
  const actors = [...new Set(ours.map(({ id }) => id))].flatMap((id) => findActor(id) ?? []);
  const state = { fighters: actors.flatMap((actor) => fighterOf(actor) ?? []), timeline: [], agenda: [] };
  return ours
    .map((change) => ({ ...change, now: currentValue(state, change) }))
    .filter(({ now, after }) => now !== undefined && !same(now, after));
}
