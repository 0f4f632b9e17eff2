import { standingSides } from "../../rules/common/fighters.ts";
import { setting } from "../data/settings.ts";
import { surroundingsOf } from "../data/table.ts";
import { openExchange, playExchange } from "./exchanges.ts";
import type { Sitting } from "./sitting.ts";
import { unpark } from "./undo.ts";

/** The journal outside a fight keeps this many lines. */
const LOOSE_LINES = 40;

/** Undo reaches back through the previous round, and no further, so that a Combat does not grow. */
function forgetOldRounds(sitting: Sitting): void {
  const { record, fight } = sitting;
  sitting.journal = sitting.shelf.combat
    ? sitting.journal.filter(({ round }) => round >= fight.round - 1)
    : sitting.journal.slice(-LOOSE_LINES);
  record.kept = record.kept.filter(({ exchange }) => exchange.round >= fight.round);
}

function beginRound(sitting: Sitting, roundsBegun: number): void {
  const { record, fight, rules } = sitting;
  record.hurry = null;
  sitting.pressed = false;
  // A round in which nobody was waited for would be followed by another, for ever.
  const idling = roundsBegun > 1 || standingSides(rules.body, fight).length < 2;
  if (idling || !setting("movesOn")) record.paused = { why: "round" };
}

/** Opens whatever comes next, unless it is for a person to say when. */
function openNext(sitting: Sitting, timed: Set<string>): void {
  const { record, fight, rules } = sitting;
  while (record.errands.length === 0 && unpark(sitting, false));
  const errand = record.errands.shift();
  if (errand) {
    const id = "entry" in errand.step ? errand.step.entry : undefined;
    return openExchange(
      sitting,
      errand,
      fight.timeline.find((entry) => entry.id === id),
      true,
    );
  }
  if (record.paused) return;

  const { now } = surroundingsOf(sitting);
  const sleeper =
    fight.round > 0 && fight.fighters.find((fighter) => !timed.has(fighter.id) && rules.waitsFor(fighter, now));
  if (sleeper) {
    timed.add(sleeper.id);
    return openExchange(sitting, { step: { step: "time", who: sleeper.id } });
  }
  const next = rules.next(fight);
  if ((!next || next.waiting) && unpark(sitting, true)) return openNext(sitting, timed);
  if (!next) return;
  if (next.movesOn && record.hurry !== fight.round) {
    if (!sitting.pressed && (next.waiting || !setting("movesOn"))) return;
    sitting.pressed = false;
  }
  openExchange(sitting, { step: next.step }, next.entry);
}

/** Runs the fight until a person must decide. */
export async function pump(sitting: Sitting): Promise<void> {
  const { record } = sitting;
  const timed = new Set<string>();
  let roundsBegun = 0;
  for (;;) {
    if (!record.open) openNext(sitting, timed);
    const { open } = record;
    if (!open || !(await playExchange(sitting, open))) break;
    if (sitting.fight.round > open.exchange.round) {
      timed.clear();
      beginRound(sitting, ++roundsBegun);
    }
  }
  forgetOldRounds(sitting);
}
