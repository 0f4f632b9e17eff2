// Nothing here touches Foundry.
import STARTS from "../../../../packs/starting-kits.json" with { type: "json" };
import { modifier } from "../../../rules/round-robin/basics.ts";
import { hitPoints } from "../../../rules/strike-rank/basics.ts";

type Fields = Partial<Record<string, string | number>>;
export type Scores = Partial<Record<string, number>>;

export interface StartingKit {
  /** Fields of the character. */
  stats: Fields;
  /** Fields of each item, by its key in the packs' sources. */
  items: Partial<Record<string, Fields>>;
}

export interface Start {
  /** The dice for each score. */
  scores: Record<string, string>;
  kits: Record<string, StartingKit>;
}

const POINTS: Record<string, (scores: Scores, kit?: StartingKit) => object> = {
  // A beginner has the most that their hit die can give.
  "round-robin": ({ con = 0 }, kit) => {
    const hp = kit && Math.max(1, Number(kit.stats.hitDie) + modifier(con));
    return hp ? { hp: { value: hp, max: hp } } : {};
  },
  "strike-rank": ({ con = 0, siz = 0, pow = 0 }) => ({
    hp: { value: hitPoints(con, siz), max: null },
    mp: { value: pow },
  }),
};

export function startOf(rules: string): Start | undefined {
  const starts: Record<string, Start> = STARTS;
  return starts[rules];
}

/** A new character's fields, as an update to `system`. */
export function beginner(rules: string, scores: Scores, kit?: StartingKit): object {
  return { ...scores, ...kit?.stats, ...POINTS[rules]?.(scores, kit) };
}
