import { pendingOn, type Shelf } from "../data/shelves.ts";
import { announce } from "../hooks.ts";

/** The promises that this tab has tried to keep, and could not. */
const stuck = new Set<string>();

/** Whether a fight waits for the GM to settle a write. A promise that is merely on its way is not stuck. */
export function isStuck(shelf: Shelf): boolean {
  const { pending } = shelf.read();
  return pending !== "" && (stuck.has(pending) || pendingOn(shelf)?.clashed === true);
}

export function markStuck(shelf: Shelf): void {
  stuck.add(shelf.read().pending);
  announce("riposte.update", { combat: shelf.combat });
}
