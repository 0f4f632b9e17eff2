import { announce } from "../hooks.ts";
import { withdrawOffers } from "./cards/card.ts";
import { cue } from "./cues.ts";
import { refreshSheets } from "./sheets/index.ts";

/** One action makes several writes, and one drawing is enough for them all. */
const DELAY_MS = 40;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Draws again whatever shows a fight. Core may not do so for a change to an actor or a setting. */
export function refresh(): void {
  if (!game.ready) return;
  timer ??= setTimeout(() => {
    timer = undefined;
    void ui.combat.render();
    refreshSheets();
    withdrawOffers();
    cue();
  }, DELAY_MS);
}

export function watchForChanges(): void {
  Hooks.on("updateCombat", (combat) => announce("riposte.update", { combat }));
  Hooks.on("riposte.update", refresh);
  const others = [
    "deleteCombat",
    "createCombatant",
    "deleteCombatant",
    "updateActor",
    "createItem",
    "updateItem",
    "deleteItem",
  ] as const;
  for (const hook of [
    ...others,
    "updateToken",
    "controlToken",
    "updateUser",
    "userConnected",
    "updateWorldTime",
  ] as const) {
    Hooks.on(hook, refresh);
  }
  refresh();
}
