import type { Play } from "../../engine/play.ts";
import { atLeast, sum, text, who } from "../../engine/text.ts";
import { addEffect, endEffects, handEffectsToTime, runEffects } from "./effects.ts";
import { findFighter } from "./fighters.ts";
import { checkMorale } from "./morale.ts";
import type { Body, EffectSpec, Fight } from "./types.ts";

/** Steps that both rule sets take in the same way. All but `effects` start outside the timeline. */
export type SharedStep =
  | { step: "harm"; who: string; formula: string }
  | { step: "heal"; who: string; formula: string }
  | { step: "effect"; who: string; effect: EffectSpec }
  | { step: "effects"; who: string }
  | { step: "morale"; side: string }
  | { step: "finish"; tend: boolean };

export function runSharedStep<F extends Fight>(body: Body<F>, play: Play<F>, step: SharedStep): void {
  if (step.step === "morale") return checkMorale(body, play, step.side);
  if (step.step === "finish") return finish(body, play, step.tend);
  const fighter = findFighter(play.fight, step.who);
  if (!fighter) return;
  if (fighter.dead) {
    if (step.step !== "effects") play.note(text("why.targetDead", { who: who(fighter) }), "");
    return;
  }
  switch (step.step) {
    case "harm": {
      const rolled = play.roll("", "damage", step.formula);
      return body.wound(play, fighter, sum([rolled, atLeast(0, [rolled], "")]), { rule: "" });
    }
    case "heal":
      return body.heal(play, fighter, play.roll("", "healing", step.formula));
    case "effect":
      if (step.effect.resisted && body.resists(play, fighter, undefined)) return;
      return addEffect(play, fighter, step.effect.name, step.effect, "C8");
    case "effects":
      return runEffects(body, play, fighter);
  }
}

/** C11 and C12: the fight is over. */
function finish<F extends Fight>(body: Body<F>, play: Play<F>, tend: boolean): void {
  for (const fighter of play.fight.fighters) {
    if (tend) body.tend(fighter);
    handEffectsToTime(play, fighter);
  }
}

/** Ends the effects whose world time has run out. */
export function expireEffects(play: Play<Fight>, fighter: Fight["fighters"][number]): void {
  endEffects(play, fighter, ({ until }) => until !== null && until <= play.surroundings.now);
}
