import { copyForStep } from "../common/copies.ts";
import { runSharedStep } from "../common/errands.ts";
import { findFighter, isTarget, unfitFighters, withSharedConditions } from "../common/fighters.ts";
import type { RuleSet } from "../common/rule-set.ts";
import { markDone } from "../common/timeline.ts";
import { strike } from "./attacks.ts";
import { board } from "./board.ts";
import { body } from "./body.ts";
import { payBurn } from "./burning.ts";
import { next, schedule } from "./count.ts";
import { declare } from "./declarations.ts";
import { check, rest } from "./downtime.ts";
import { rollInitiative } from "./initiative.ts";
import { DEFAULTS, OPTIONS } from "./options.ts";
import { offerRiposte } from "./riposte.ts";
import { act, closeRound, endRound, freshBout, startRound } from "./round.ts";
import { landSpell } from "./spells.ts";
import { attacks } from "./tactics.ts";
import type { Fight, Fighter, Play, Step } from "./types.ts";
import { rollWoe } from "./woe.ts";
import { passTime, waitsFor } from "./wounds.ts";

function runFor(play: Play, fighter: Fighter, step: Extract<Step, { who: string }>): void {
  switch (step.step) {
    case "blow":
      return strike(play, fighter, step);
    case "spell": {
      const target = findFighter(play.fight, step.target);
      return isTarget(target) ? landSpell(play, fighter, step.action, target, step.damage) : undefined;
    }
    case "burn":
      return payBurn(play, fighter, step.points);
    case "riposte":
      return offerRiposte(play, fighter, findFighter(play.fight, step.at));
    case "woe":
      return rollWoe(play, fighter, step.melee);
    case "time":
      return passTime(play, fighter);
    case "rest":
      return rest(play, fighter);
    case "check":
      return check(play, fighter, step.what);
    default:
      return runSharedStep(body, play, step);
  }
}

function run(play: Play, step: Step): void {
  const { fight } = play;
  if ("who" in step) {
    const fighter = findFighter(fight, step.who);
    return fighter && runFor(play, fighter, step);
  }
  switch (step.step) {
    case "initiative":
      rollInitiative(play, step.side);
      return schedule(fight);
    case "count":
    case "lastCall":
      fight.called ||= step.step === "lastCall";
      fight.count = step.count;
      fight.unfit = unfitFighters(body, fight);
      return;
    case "done":
      return void markDone(fight);
    case "act":
      return act(play, step.entry);
    case "endRound":
      return endRound(play);
    case "clocks":
      return closeRound(play);
    default:
      return runSharedStep(body, play, step);
  }
}

function conditions(fighter: Fighter): string[] {
  const own = { down: fighter.hp <= 0, knockedOut: fighter.knockedOutUntil !== null, dying: fighter.dying !== null };
  return withSharedConditions(fighter, own);
}

export const roundRobin: RuleSet<Fight> = {
  id: "round-robin",
  body,
  options: OPTIONS,
  orders: ["initiative", "shield", "helm", "riposte", "woe", "fallen", "reach"],
  freshBout,
  create: (fighters, options) => ({
    round: 0,
    start: 0,
    options: { ...DEFAULTS, ...options },
    fighters,
    timeline: [],
    agenda: [],
    serial: 0,
    unfit: [],
    morale: [],
    seats: [],
    pointMan: null,
    lastRoller: null,
    scores: [],
    count: null,
    called: false,
  }),
  begin: startRound,
  declare,
  next,
  run,
  copyForStep,
  conditions,
  statuses: (fighter) => {
    const extra = [fighter.bout.stance?.kind, fighter.cover ? "cover" : undefined].filter((id) => id !== undefined);
    return [...conditions(fighter), ...(fighter.dead ? [] : extra)];
  },
  inDanger: (fighter) => fighter.dying !== null,
  waitsFor,
  board,
  attacks,
};
