import type { Text } from "../engine/text.ts";

/** A weapon, with the keys of a fight script. */
export interface ScriptWeapon {
  name: string;
  damage: string;
  natural?: boolean;
  blows?: number;
  /** Three limits in Round Robin, one in Strike Rank. */
  range?: number | [number, number, number];
  skill?: number;
  hp?: number;
  shield?: boolean;
}

interface ScriptFighter {
  name: string;
  side: string;
  hp: number;
  items: Record<string, ScriptWeapon>;
}

export interface RoundRobinFighter extends ScriptFighter {
  level: number;
  hitDie?: number;
  ac: number;
  attackBonus: number;
  save: number;
  initiative?: number;
  morale?: number;
}

export const CHARACTERISTICS = ["str", "con", "siz", "int", "pow", "dex", "app"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export function isCharacteristic(key: string | undefined): boolean {
  return CHARACTERISTICS.some((name) => name === key);
}

export interface StrikeRankFighter extends ScriptFighter, Record<Characteristic, number> {
  mp: number;
  armour: number | string;
  dodge: number;
  bodiless?: boolean;
}

/** Words that say how a value came about, where the text did not plainly state it. */
export interface Guess extends Text {
  /** The fighter's key that it concerns, such as `hp` or `items`. */
  about: string;
}

export type Sheet =
  | { rules: "round-robin"; fighter: RoundRobinFighter }
  | { rules: "strike-rank"; fighter: StrikeRankFighter };

export type Creature = Sheet & {
  name: string;
  guessed: Guess[];
  /** The lines, or parts of lines, that were not wholly used. */
  unread: string[];
};

/** A stretch of the cleaned text. */
export interface Span {
  start: number;
  end: number;
}
