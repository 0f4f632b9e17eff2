import { applyChange, type Change, currentValue, reversed } from "../../engine/changes.ts";
import { clone, same } from "../../engine/json.ts";
import type { Fight } from "../../rules/common/types.ts";
import type { Exchange, Line, Take } from "../data/record.ts";
import { decide } from "./decisions.ts";
import { abandonExchange } from "./exchanges.ts";
import { isOnActor, setBlock, type Sitting } from "./sitting.ts";

export type Played = { exchange: Exchange; takes: Take[] };

/** A value that has been edited since, and that undoing would overwrite. */
export type Clash = Change & { now: unknown };

export interface UndoPlan {
  lines: Line[];
  /** The exchanges that would be undone, oldest first. */
  played: Played[];
  clashes: Clash[];
}

function placeOf(change: Change): string {
  return JSON.stringify([change.on, "id" in change && change.id, "item" in change && change.item, change.field]);
}

/** Outside a fight there is no order to keep, so only what touched the same values goes with a line. */
function entangled(lines: Line[], id: number): Line[] {
  const places = new Set<string>();
  const exchanges = new Set([id]);
  return lines.filter((line) => {
    if (!("exchange" in line)) return false;
    if (!exchanges.has(line.exchange.id) && !line.changes.some((change) => places.has(placeOf(change)))) return false;
    exchanges.add(line.exchange.id);
    for (const change of line.changes) places.add(placeOf(change));
    return true;
  });
}

function planOf(fight: Fight, lines: Line[]): UndoPlan {
  const played = new Map<number, Played>();
  for (const line of lines) {
    if (!("exchange" in line)) continue;
    const takes = [...(played.get(line.exchange.id)?.takes ?? []), ...line.takes];
    played.set(line.exchange.id, { exchange: line.exchange, takes });
  }
  const rehearsal = clone(fight);
  const clashes: Clash[] = [];
  for (const change of reversed(lines.flatMap(({ changes }) => changes)).filter(isOnActor)) {
    const now = currentValue(rehearsal, change);
    if (now !== undefined && !same(now, change.before) && !same(now, change.after)) clashes.push({ ...change, now });
    applyChange(rehearsal, change);
  }
  return { lines, played: [...played.values()], clashes };
}

/** What undoing an exchange takes with it. Gives nothing if it is out of reach. */
export function planUndo(fight: Fight, journal: Line[], id: number): UndoPlan | undefined {
  const first = journal.findIndex((line) => "exchange" in line && line.exchange.id === id);
  if (first < 0) return undefined;
  return planOf(fight, fight.round > 0 ? journal.slice(first) : entangled(journal.slice(first), id));
}

export function planRewind(fight: Fight, journal: Line[], round: number): UndoPlan {
  return planOf(
    fight,
    journal.filter((line) => line.round >= round),
  );
}

/** A choice that a player was spared stays open until something later has touched their fighter. */
export function mayTakeUp(journal: Line[], id: number, who: string): boolean {
  const last = journal.findLastIndex((line) => "exchange" in line && line.exchange.id === id);
  const later = journal.slice(last + 1).flatMap(({ changes }) => changes);
  return last >= 0 && !later.some((change) => isOnActor(change) && change.id === who);
}

/** The fighters whom a journal has changed or played, since outside a fight they must be read in for an undo. */
export function fightersIn(journal: Line[]): string[] {
  return journal.flatMap((line) => [
    ...line.changes.filter(isOnActor).map(({ id }) => id),
    ...("exchange" in line ? [line.exchange.who ?? "", ...(line.exchange.entry?.action.targets ?? [])] : []),
  ]);
}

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
