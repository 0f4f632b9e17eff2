import type { FightEvent } from "../engine/events.ts";
import type { RuleSet } from "../rules/common/rule-set.ts";
import type { Fight, Fighter, Item } from "../rules/common/types.ts";
import type * as roundRobin from "../rules/round-robin/types.ts";
import type * as strikeRank from "../rules/strike-rank/types.ts";
import type { BlowReport, FighterReport, Figures, RoundReport } from "./types.ts";

/** What a rule set adds to a report. Each is given only the fighters and items of its own rule set. */
interface Extras {
  round(events: FightEvent[]): Figures;
  blow: Figures;
  fighter(fighter: Fighter): Figures;
  item(item: Item): Figures;
}

/** Leaves out what a thing does not have. */
function present(figures: Figures): Figures {
  return Object.fromEntries(Object.entries(figures).filter(([, value]) => value !== null));
}

function effectsOf(fighter: Fighter): string[] {
  return fighter.effects.map(({ id }) => id).toSorted();
}

const EXTRAS: Record<string, Extras> = {
  "round-robin": {
    round(events) {
      const rolls = events.filter((event) => event.kind === "initiative");
      return {
        initiative: Object.fromEntries(rolls.map(({ side, roll }) => [side, roll.total])),
        roller: rolls.find(({ roller }) => roller !== null)?.roller ?? null,
      };
    },
    blow: {},
    fighter: (fighter: roundRobin.Fighter) => ({
      bandages: fighter.bandages,
      injuries: fighter.injuries.map(({ result }) => result),
      ...(fighter.effects.length > 0 ? { effects: effectsOf(fighter) } : {}),
    }),
    item: (item: roundRobin.Item) =>
      present({ uses: item.type === "spell" ? item.uses : null, quantity: "quantity" in item ? item.quantity : null }),
  },
  "strike-rank": {
    round: () => ({}),
    blow: { defence: null },
    fighter: (fighter: strikeRank.Fighter) => ({
      mp: fighter.mp,
      bleeding: fighter.bleeding,
      effects: effectsOf(fighter),
    }),
    item: (item: strikeRank.Item) =>
      present({
        hp: item.type === "weapon" ? item.hp : null,
        uses: item.type === "spell" ? item.uses : null,
        loaded: item.type === "weapon" && item.range !== null ? item.loaded : null,
        quantity: "quantity" in item ? item.quantity : null,
      }),
  },
};

function blowsIn(events: FightEvent[], extras: Extras): BlowReport[] {
  const blows: BlowReport[] = [];
  for (const event of events) {
    const latest = blows.at(-1);
    if (event.kind === "blow") {
      const { who, at, result, figures } = event;
      blows.push({ by: who, at, with: event.with, ...figures, result, ...extras.blow, damage: 0 });
    } else if (latest && event.kind === "defence") {
      latest.defence = { with: event.with, chance: event.chance, result: event.result };
    } else if (latest && event.kind === "wound" && event.blow) {
      latest.damage += Math.max(0, event.damage.total);
    }
  }
  return blows;
}

/** One round's report, from its events in order and the fight as it stands at the end of it. */
export function roundReport(
  rules: RuleSet,
  events: FightEvent[],
  fight: Fight,
  refused: string[],
  unused: string[],
): RoundReport {
  const extras = EXTRAS[rules.id];
  if (!extras) throw new Error(`Fight scripts have no report for ${rules.id}`);
  const fighters = fight.fighters.map((fighter): [string, FighterReport] => [
    fighter.id,
    {
      hp: fighter.hp,
      conditions: rules.conditions(fighter).toSorted(),
      ...extras.fighter(fighter),
      items: Object.fromEntries(fighter.items.map((item) => [item.id, { state: item.state, ...extras.item(item) }])),
    },
  ]);
  return {
    ...extras.round(events),
    order: events.flatMap((event) => (event.kind === "action" ? `${event.rank} ${event.who} ${event.what}` : [])),
    lost: events.flatMap((event) => (event.kind === "lost" ? `${event.who} ${event.what}` : [])).toSorted(),
    blows: blowsIn(events, extras),
    refused: [...new Set(refused)].toSorted(),
    unused: unused.toSorted(),
    fighters: Object.fromEntries(fighters),
  };
}
