import { type Text, text, who } from "../../engine/text.ts";
import type { Board, Row } from "../common/rule-set.ts";
import { rankName } from "./basics.ts";
import { unstated } from "./count.ts";
import { compareMoments } from "./ranks.ts";
import { type Entry, type Fight, type Fighter, PHASES } from "./types.ts";

function remarkOn({ bout }: Fighter, { action, rank }: Entry): Text | undefined {
  if (action.do === "reload" && bout.reloading) return text("tracker.roundsLeft", { rounds: bout.reloading.left });
  if (rank < 1 && action.do === "cast") return text("tracker.nextRound");
  return action.close ? text("tracker.ducks") : undefined;
}

export function board(fight: Fight): Board {
  const fighters = new Map(fight.fighters.map((fighter, index) => [fighter.id, { fighter, index }]));
  const place = (entry: Entry): number => fighters.get(entry.who)?.index ?? 0;
  const rows = fight.timeline
    .toSorted((a, b) => Number(b.divine) - Number(a.divine) || compareMoments(a, b) || place(a) - place(b))
    .flatMap((entry, index): Row[] => {
      const fighter = fighters.get(entry.who)?.fighter;
      if (!fighter) return [];
      const rank = entry.divine ? text("tracker.pow", { pow: entry.rank }) : String(entry.rank);
      return [{ who: entry.who, entry, rank, order: -index, reasons: entry.reasons, remark: remarkOn(fighter, entry) }];
    });
  const silent = unstated(fight).map(({ id }): Row => ({ who: id, rank: "", order: -rows.length, reasons: [] }));
  return {
    headline: fight.group ? [text("tracker.rank", { rank: rankName(fight) })] : [],
    phases: PHASES.map((phase) => ({ label: text(`phase.${phase}`), current: phase === fight.phase })),
    rows: [...rows, ...silent],
    footnotes: fight.fighters
      .filter(({ bleeding }) => bleeding > 0)
      .map((fighter) => text("tracker.bleeds", { who: who(fighter), points: fighter.bleeding })),
  };
}
