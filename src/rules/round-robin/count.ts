import { amended } from "../../engine/json.ts";
import { whyUnable } from "../common/fighters.ts";
import type { Next } from "../common/rule-set.ts";
import { fightersWith, firstInOrder, holders } from "../common/timeline.ts";
import type { Declaration } from "../common/types.ts";
import { scoreOf } from "./basics.ts";
import { body } from "./body.ts";
import { unrolledSide } from "./initiative.ts";
import { castingCount, findSpell } from "./spells.ts";
import { END, type Fight, type Fighter } from "./types.ts";

/** The count on which an action is due, once its side has rolled. What is declared late is due now. */
export function countFor(fight: Fight, fighter: Fighter, action: Declaration): number | null {
  if (fighter.bout.long || action.do === "withdraw") return END;
  const score = scoreOf(fight, fighter);
  if (score === undefined) return null;
  const spell = action.do === "cast" ? findSpell(fighter, action) : undefined;
  return Math.min(spell ? castingCount(spell, score) : score, fight.count ?? score);
}

/** Gives a count to whatever was declared before its side rolled. */
export function schedule(fight: Fight): void {
  if (fight.timeline.length === 0) return;
  const fighters = new Map(fight.fighters.map((fighter) => [fighter.id, fighter]));
  for (const entry of fight.timeline) {
    const fighter = fighters.get(entry.who);
    if (fighter) entry.rank ??= countFor(fight, fighter, entry.action);
  }
}

/** R8: someone put out on their own count may still take the action that is due on it. */
export function mayAct(fight: Fight, fighter: Fighter): boolean {
  if (fighter.bout.gone) return false;
  const due = fight.count !== null && fight.count === scoreOf(fight, fighter);
  return due ? !fight.unfit.includes(fighter.id) : !whyUnable(body, fighter);
}

export function undeclared(fight: Fight): Fighter[] {
  const declared = new Set<string>();
  for (const { who } of fight.timeline) declared.add(who);
  return fight.fighters.filter((fighter) => !declared.has(fighter.id) && mayAct(fight, fighter));
}

/** The players who could still take a stance before a faster enemy acts on this count. */
function lastCall(fight: Fight, count: number, idle: Fighter[]): string[] {
  if (fight.called) return [];
  const slower = idle.filter(
    (fighter) => fighter.attended && !fighter.bout.called && (scoreOf(fight, fighter) ?? 0) < count,
  );
  if (slower.length === 0) return [];
  const acting = fight.fighters.filter((fighter) => scoreOf(fight, fighter) === count && !whyUnable(body, fighter));
  return slower.filter(({ bout }) => acting.some((foe) => foe.bout.side !== bout.side)).map(({ id }) => id);
}

/** R8 */
export function next(fight: Fight): Next<Fight> | undefined {
  const planned = fight.timeline.filter(({ status }) => status === "planned");
  if (fight.round === 0) return planned[0] && { step: { step: "act", entry: planned[0].id }, entry: planned[0] };
  const side = unrolledSide(fight);
  if (side !== undefined) return { step: { step: "initiative", side } };

  const count = fight.count ?? Infinity;
  const entry = firstInOrder(
    fight,
    planned.filter(({ rank }) => rank === null || rank >= count),
  );
  if (entry) return { step: { step: "act", entry: entry.id }, entry };
  const busy = fightersWith(fight, "underway");
  if (busy.length > 0) return { step: { step: "done" }, movesOn: true, waiting: { for: busy, why: "due" } };

  const idle = undeclared(fight);
  const due = idle.filter((fighter) => scoreOf(fight, fighter) === count).map(({ id }) => id);
  const sooner = (best: number, rank?: number | null): number =>
    (rank ?? END) < count ? Math.max(best, rank ?? END) : best;
  const soonest = planned.reduce((best, { rank }) => sooner(best, rank), END);
  const coming = idle.reduce((best, fighter) => sooner(best, scoreOf(fight, fighter)), soonest);
  const onward: Next<Fight> =
    coming === END && planned.length === 0
      ? { step: { step: "endRound" }, movesOn: true, endsRound: true }
      : { step: { step: "count", count: coming }, movesOn: true };
  if (due.length > 0) return amended(onward, { waiting: { for: due, why: "due" } });
  if (coming === END) {
    const holding = count === END ? [] : holders(body, fight);
    return holding.length > 0 ? { ...onward, waiting: { for: holding, why: "holding" } } : onward;
  }
  const called = lastCall(fight, coming, idle);
  if (called.length === 0) return onward;
  return { step: { step: "lastCall", count: coming }, movesOn: true, waiting: { for: called, why: "lastCall" } };
}
