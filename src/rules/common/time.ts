import type { Play } from "../../engine/play.ts";
import type { Fight } from "./types.ts";

/** C11: the world time at which the current round begins. */
export function roundTime(fight: Fight): number {
  return fight.start + Math.max(0, fight.round - 1) * fight.options.roundSeconds;
}

export function now(play: Play<Fight>): number {
  return Math.max(play.surroundings.now, roundTime(play.fight));
}
