import { announce } from "../hooks.ts";
import { withdrawOffers } from "./cards/card.ts";
import { cue } from "./cues.ts";
import { refreshSheets } from "./sheets/index.ts";

/** One action makes several writes, and one drawing is enough for them all. */
const QUIET_MS = 30;
const LONGEST_WAIT_MS = 150;

let timer: ReturnType<typeof setTimeout> | undefined;
let deadline = 0;

function draw(): void {
  timer = undefined;
  void ui.combat.render({ parts: ["fight"] });
  refreshSheets();
  withdrawOffers();
  cue();
}

/** Draws again whatever shows a fight. Core may not do so for a change to an actor or a setting. */
export function refresh(): void {
  if (!game.ready) return;
  if (timer === undefined) deadline = performance.now() + LONGEST_WAIT_MS;
  clearTimeout(timer);
  timer = setTimeout(draw, Math.min(QUIET_MS, deadline - performance.now()));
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
