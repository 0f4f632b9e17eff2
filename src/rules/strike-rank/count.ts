import { amended } from "../../engine/json.ts";
import { whyUnable } from "../common/fighters.ts";
import type { Next } from "../common/rule-set.ts";
import { fightersWith, firstInOrder, holders } from "../common/timeline.ts";
import { body } from "./body.ts";
import { compareMoments } from "./ranks.ts";
import type { Entry, Fight, Fighter } from "./types.ts";

export function unstated(fight: Fight): Fighter[] {
  return fight.fighters.filter((fighter) => !fighter.bout.statement && !whyUnable(body, fighter));
}

function act(entry: Entry): Next<Fight> {
  return { step: { step: "act", entry: entry.id }, entry };
}

/** S6 and S9 */
export function next(fight: Fight): Next<Fight> | undefined {
  const planned = fight.timeline.filter(({ status }) => status === "planned");
  if (fight.round === 0) return planned[0] && act(planned[0]);
  if (fight.phase === "statements") {
    const silent = unstated(fight).map(({ id }) => id);
    const onward: Next<Fight> = { step: { step: "openDivine" }, movesOn: true };
    return silent.length > 0 ? amended(onward, { waiting: { for: silent, why: "statements" } }) : onward;
  }

  const divine = fight.phase === "divine";
  const coming = planned.filter((entry) => entry.divine === divine && (divine || entry.rank >= 1));
  const { group } = fight;
  const due =
    group &&
    firstInOrder(
      fight,
      coming.filter((entry) => compareMoments(entry, group) <= 0),
    );
  if (due) return act(due);
  const busy = fightersWith(fight, "underway");
  if (busy.length > 0) return { step: { step: "done" }, movesOn: true, waiting: { for: busy, why: "due" } };
  if (coming.length > 0) {
    const { rank, tie, chance } = coming.reduce((a, b) => (compareMoments(a, b) <= 0 ? a : b));
    return { step: { step: "group", at: { rank, tie, chance } }, movesOn: true };
  }
  if (divine) return { step: { step: "openRanks" } };
  const holding = holders(body, fight);
  const onward: Next<Fight> = { step: { step: "bookkeeping" }, movesOn: true, endsRound: true };
  return holding.length > 0 ? { ...onward, waiting: { for: holding, why: "holding" } } : onward;
}
