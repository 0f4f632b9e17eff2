import type { RuleSet } from "../rules/common/rule-set.ts";
import type { Fight, FighterOf } from "../rules/common/types.ts";
import { roundRobin } from "../rules/round-robin/index.ts";
import { whySpoiled } from "../rules/round-robin/spells.ts";
import type * as d20 from "../rules/round-robin/types.ts";
import { strikeRank } from "../rules/strike-rank/index.ts";
import type * as d100 from "../rules/strike-rank/types.ts";

/** What odds and forecasts assume of a rule set's fighters, where the shared types do not say enough. */
export interface Habits<F extends Fight = Fight> {
  /** What an action that is taken now inherits from the round in progress. */
  inherited(fight: F): Partial<F>;
  /** Makes a long action that has been declared finish in this round. */
  hasten(fighter: FighterOf<F>): void;
  /** Whether a sensible caster would begin this spell now. */
  wouldCast(fight: F, fighter: FighterOf<F>, spell: FighterOf<F>["items"][number]): boolean;
  roundsToCast(spell: FighterOf<F>["items"][number]): number;
  /** The verb with which this fighter leaves off fighting to tend a fallen friend, if they would. */
  tends(fighter: FighterOf<F>): string | undefined;
  /** What a newcomer has in place of the wounds of the fighter whom they copy. */
  unhurt(fighter: FighterOf<F>): Partial<FighterOf<F>>;
}

/** First aid from this skill up marks a healer. */
const HEALERS_SKILL = 50;

const NONE: Habits = {
  inherited: () => ({}),
  hasten: () => undefined,
  wouldCast: () => true,
  roundsToCast: () => 1,
  tends: () => undefined,
  unhurt: () => ({}),
};

const ROUND_ROBIN: Habits<d20.Fight> = {
  inherited: ({ scores }) => ({ scores }),
  hasten: ({ bout }) => void (bout.long = null),
  wouldCast: (fight, fighter, spell) => spell.type === "spell" && spell.uses !== 0 && !whySpoiled(fight, fighter),
  roundsToCast: (spell) => (spell.type === "spell" ? spell.rounds : 1),
  tends: () => undefined,
  unhurt: () => ({ dying: null, knockedOutUntil: null, comesRoundAt: null, injuries: [] }),
};

const STRIKE_RANK: Habits<d100.Fight> = {
  inherited: () => ({}),
  hasten: () => undefined,
  // Nobody spends their last magic point.
  wouldCast: (_fight, { mp }, spell) => spell.type !== "spell" || spell.kind === "divine" || mp > spell.points,
  roundsToCast: () => 1,
  tends: ({ firstAid, bodiless }) => (firstAid >= HEALERS_SKILL && !bodiless ? "aid" : undefined),
  unhurt: ({ pow }) => ({ mp: pow, shock: false, bleeding: 0 }),
};

const HABITS = new Map<string, Habits>([
  [roundRobin.id, ROUND_ROBIN],
  [strikeRank.id, STRIKE_RANK],
]);

export function habitsOf(rules: RuleSet): Habits {
  return HABITS.get(rules.id) ?? NONE;
}
