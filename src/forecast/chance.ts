import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { formulaOf } from "../engine/formula.ts";

/** Rolls one die. */
export type Roller = (sides: number) => number;

export function rollerFor(seed: number): Roller {
  const generator = mersenne(seed);
  return (sides) => uniformInt(generator, 1, sides);
}

/** The chance of each total of some formulas added together, or nothing if there are more than `most` totals. */
export function spreadOf(sources: string[], most: number): { least: number; chances: number[] } | undefined {
  const formulas = sources.map(formulaOf);
  if (formulas.flatMap(({ dice }) => dice).reduce((totals, sides) => totals + sides - 1, 1) > most) return undefined;
  let least = 0;
  let chances = [1];
  for (const { dice, signs, flat } of formulas) {
    least += flat;
    dice.forEach((sides, i) => {
      least += signs[i] === 1 ? 1 : -sides;
      const wider = Array.from({ length: chances.length + sides - 1 }, () => 0);
      chances.forEach((chance, total) => {
        for (let face = 0; face < sides; face++) wider[total + face]! += chance / sides;
      });
      chances = wider;
    });
  }
  return { least, chances };
}

/** Standard errors to either side that hold 95% of a normal distribution. */
const Z = 1.96;

/** How far the true share may lie from the one seen: the longer arm of Wilson's interval, so never 0. */
export function marginOfShare(count: number, runs: number): number {
  if (runs === 0) return 1;
  const share = count / runs;
  const centre = (count + Z ** 2 / 2) / (runs + Z ** 2);
  return Math.abs(centre - share) + (Z * Math.sqrt(count * (1 - share) + Z ** 2 / 4)) / (runs + Z ** 2);
}

/** `counts[n]` is how often the value `n` came up. */
export function meanOf(counts: number[]): { mean: number; margin: number } {
  const runs = counts.reduce((all, count) => all + count, 0);
  if (runs === 0) return { mean: 0, margin: 0 };
  const mean = counts.reduce((all, count, value) => all + count * value, 0) / runs;
  const squares = counts.reduce((all, count, value) => all + count * (value - mean) ** 2, 0);
  return { mean, margin: Z * Math.sqrt(squares / Math.max(1, runs - 1) / runs) };
}
