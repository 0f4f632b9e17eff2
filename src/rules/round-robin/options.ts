import type { OptionSpec } from "../common/rule-set.ts";
import type { Options, WoeRow } from "./types.ts";

export const WOE_ROWS: WoeRow[] = [
  { upTo: 0, result: "dead", effect: "dead", rest: "" },
  { upTo: 3, result: "dying", effect: "dying", rest: "" },
  { upTo: 6, result: "crippled", effect: "none", rest: "" },
  { upTo: 9, result: "grievous", effect: "none", rest: "2d6" },
  { upTo: 13, result: "serious", effect: "none", rest: "1" },
  { upTo: 17, result: "scarred", effect: "none", rest: "" },
  { upTo: 20, result: "spared", effect: "none", rest: "" },
];

export const DEFAULTS: Options = {
  initiativeDie: 10,
  saveTarget: 15,
  criticalBonus: "score",
  helmKnockout: "natural",
  bindingRounds: 10,
  roundSeconds: 60,
  monsterWoe: true,
  weaponSpeed: true,
  burning: true,
  sundering: true,
  splintering: true,
  ripostes: true,
  woe: WOE_ROWS,
};

function option(name: Exclude<keyof Options, "woe">, limits: Pick<OptionSpec, "choices" | "least"> = {}): OptionSpec {
  return { name, initial: DEFAULTS[name], ...limits };
}

export const OPTIONS: OptionSpec[] = [
  option("initiativeDie", { least: 1 }),
  option("saveTarget"),
  option("criticalBonus", { choices: ["score", "modifier"] }),
  option("helmKnockout", { choices: ["natural", "total"] }),
  option("bindingRounds", { least: 1 }),
  option("roundSeconds", { least: 1 }),
  option("monsterWoe"),
  option("weaponSpeed"),
  option("burning"),
  option("sundering"),
  option("splintering"),
  option("ripostes"),
];
