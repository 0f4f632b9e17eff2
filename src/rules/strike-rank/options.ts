import type { OptionSpec } from "../common/rule-set.ts";
import type { Options } from "./types.ts";

export const DEFAULTS: Options = {
  defenceStep: 30,
  rankStep: 5,
  riposteChains: true,
  twoWeapons: false,
  roundSeconds: 12,
  bleeding: true,
  fumbles: [],
};

export const OPTIONS: OptionSpec[] = [
  { name: "defenceStep", initial: DEFAULTS.defenceStep, least: 1 },
  { name: "rankStep", initial: DEFAULTS.rankStep, least: 1 },
  { name: "riposteChains", initial: DEFAULTS.riposteChains },
  { name: "twoWeapons", initial: DEFAULTS.twoWeapons },
  { name: "roundSeconds", initial: DEFAULTS.roundSeconds, least: 1 },
  { name: "bleeding", initial: DEFAULTS.bleeding },
];
