import { copyForStep } from "../common/copies.ts";
import { expireEffects, runSharedStep } from "../common/errands.ts";
import { findFighter, unfitFighters, withSharedConditions } from "../common/fighters.ts";
import type { RuleSet } from "../common/rule-set.ts";
import { markDone } from "../common/timeline.ts";
import { isDown } from "./basics.ts";
import { board } from "./board.ts";
import { body } from "./body.ts";
import { closeRound, findDeaths, keepBooks } from "./bookkeeping.ts";
import { next } from "./count.ts";
import { check, rest } from "./downtime.ts";
import { callForIntervention, faceDeath } from "./intervention.ts";
import { duckInside } from "./long-weapons.ts";
import { DEFAULTS, OPTIONS } from "./options.ts";
import { offerRiposte } from "./riposte.ts";
import { act, fixRanks, freshBout, openRanks, startRound } from "./round.ts";
import { landSpell } from "./spells.ts";
import { duel } from "./spirit-combat.ts";
import { declare } from "./statements.ts";
import { attacks } from "./tactics.ts";
import type { Fight, Fighter, Play, Step } from "./types.ts";
import { isDoomed } from "./wounds.ts";

function runFor(play: Play, fighter: Fighter, step: Extract<Step, { who: string }>): void {
  switch (step.step) {
    case "duck":
      return duckInside(play, fighter, findFighter(play.fight, step.at));
    case "riposte":
      return offerRiposte(play, fighter, findFighter(play.fight, step.at), step.barred);
    case "duel":
      return duel(play, fighter, findFighter(play.fight, step.at));
    case "spell":
      return landSpell(play, fighter, step);
    case "death":
      return faceDeath(play, fighter);
    case "intervention":
      return void callForIntervention(play, fighter);
    case "time":
      return expireEffects(play, fighter);
    case "rest":
      return rest(play, fighter);
    case "check":
      return check(play, fighter, step.what, step.against);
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
    case "openDivine":
      return void (fight.phase = "divine");
    case "openRanks":
      return openRanks(play);
    case "rank":
      return fixRanks(play);
    case "group":
      fight.group = step.at;
      fight.unfit = unfitFighters(body, fight);
      return;
    case "act":
      return act(play, step.entry);
    case "done":
      return void markDone(fight);
    case "bookkeeping":
      return keepBooks(play);
    case "deaths":
      return findDeaths(play);
    case "closeRound":
      return closeRound(play);
    default:
      return runSharedStep(body, play, step);
  }
}

function conditions(fighter: Fighter): string[] {
  return withSharedConditions(fighter, { down: isDown(fighter), shock: fighter.shock });
}

export const strikeRank: RuleSet<Fight> = {
  id: "strike-rank",
  body,
  options: OPTIONS,
  orders: ["defend", "riposte", "intervention", "fallen", "reach"],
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
    phase: "statements",
    group: null,
    pairs: [],
  }),
  begin: startRound,
  declare,
  next,
  run,
  copyForStep,
  conditions,
  statuses: (fighter) => [...conditions(fighter), ...(fighter.bleeding > 0 && !fighter.dead ? ["bleeding"] : [])],
  inDanger: (fighter) => !fighter.dead && (fighter.bleeding > 0 || isDoomed(fighter)),
  waitsFor: (fighter, time) => fighter.effects.some(({ until }) => until !== null && until <= time),
  board,
  attacks,
};
