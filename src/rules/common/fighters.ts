import { type Text, text, who } from "../../engine/text.ts";
import type { Body, Bout, Fight, Fighter, FighterOf } from "./types.ts";

export const PARTY = "party";
export const FOES = "foes";

export function freshBout(side: string): Bout {
  return { side, surprised: false, gone: "", last: null };
}

export function findFighter<F extends Fight>(fight: F, id: string | undefined): FighterOf<F> | undefined {
  return fight.fighters.find((fighter) => fighter.id === id);
}

export function findItem<T extends Fighter>(fighter: T, id: string | undefined): T["items"][number] | undefined {
  return fighter.items.find((item) => item.id === id);
}

export function sidesOf(fight: Fight): string[] {
  return [...new Set(fight.fighters.map((fighter) => fighter.bout.side))];
}

export function standingSides<F extends Fight>(body: Body<F>, fight: F): string[] {
  return [...new Set(fight.fighters.filter((fighter) => !body.isOut(fighter)).map((fighter) => fighter.bout.side))];
}

export function standingFoes<F extends Fight>(body: Body<F>, fight: F, fighter: Fighter): FighterOf<F>[] {
  return fight.fighters.filter((other) => other.bout.side !== fighter.bout.side && !body.isOut(other));
}

/** Nothing lands on the dead, or on those who have left (C4). */
export function isTarget<T extends Fighter>(fighter: T | undefined): fighter is T {
  return fighter !== undefined && !fighter.dead && fighter.bout.gone === "";
}

export function whyNoTarget(target: Fighter | undefined): Text {
  if (!target) return text("why.targetMissing");
  return text(target.dead ? "why.targetDead" : "why.targetGone", { who: who(target) });
}

export function isHelpless(fighter: Fighter): boolean {
  return fighter.effects.some((effect) => effect.stops === "helpless");
}

/** Why a fighter cannot act, if they cannot: being out, surprise (C5) or an effect (C8). */
export function whyUnable<F extends Fight>(body: Body<F>, fighter: FighterOf<F>): Text | undefined {
  if (body.isOut(fighter)) return text("why.out", { who: who(fighter) });
  if (fighter.bout.surprised) return text("why.surprised", { who: who(fighter) });
  const effect = fighter.effects.find(({ stops }) => stops !== "nothing");
  return effect && text("why.stopped", { who: who(fighter), effect: effect.name });
}

export function unfitFighters<F extends Fight>(body: Body<F>, fight: F): string[] {
  return fight.fighters.filter((fighter) => whyUnable(body, fighter)).map((fighter) => fighter.id);
}

/** The conditions that both rule sets share, after a rule set's own. The dead have only the one. */
export function withSharedConditions(fighter: Fighter, own: Record<string, boolean>): string[] {
  if (fighter.dead) return ["dead"];
  const { gone, surprised } = fighter.bout;
  const held = Object.keys(own).filter((name) => own[name]);
  if (gone) held.push(gone);
  return surprised ? [...held, "surprised"] : held;
}

export function sideName(side: string): Text | string {
  return side === PARTY || side === FOES || side === "others" ? text(`side.${side}`) : side;
}
