import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";

export const DEFAULT_SEED = 1;

/** Rolls one die. */
export type Roller = (sides: number) => number;

export function seededDice(seed: number): Roller {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 1, sides);
}
