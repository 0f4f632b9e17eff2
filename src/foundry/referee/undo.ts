import { applyChange, reversed } from "../../engine/changes.ts";
import type { UndoPlan } from "../data/journal.ts";
import { decide } from "./decisions.ts";
import { abandonExchange } from "./exchanges.ts";
import { setBlock, type Sitting } from "./sitting.ts";

/** Applies the before values, newest first. */
export function takeBack(sitting: Sitting, { lines, played }: UndoPlan): void {
  const { record } = sitting;
  const { open } = record;
  const current = played.find(({ exchange }) => exchange.id === open?.exchange.id);
  // A question that nothing has come of leaves no trace, and anything more stays on its card, struck out.
  const traceless = open && open.events.length === 0 && !open.asking?.events.length ? current : undefined;
  if (current) abandonExchange(sitting);
  for (const change of reversed(lines.flatMap(({ changes }) => changes))) applyChange(sitting.fight, change);
  for (const { exchange } of played) {
    if (exchange.told && exchange.id !== traceless?.exchange.id) setBlock(sitting, exchange, "undone");
  }
  sitting.journal = sitting.journal.filter((line) => !lines.includes(line));
  Object.assign(record, { kept: [], hurry: null });
}

/** Makes the later decisions again, those of a later round when it comes. */
export function decideAgain(sitting: Sitting, { lines }: UndoPlan): void {
  const parked = [];
  for (const line of lines) {
    if (!("decision" in line)) continue;
    if (line.round === sitting.fight.round) decide(sitting, line.decision);
    else parked.push({ round: line.round, decision: line.decision });
  }
  sitting.record.parked = [...parked, ...sitting.record.parked];
}
