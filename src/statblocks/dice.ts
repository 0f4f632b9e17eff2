import { averageOf, formulaFault } from "../engine/formula.ts";

const DIE = String.raw`\d{0,3}d\d{1,3}(?!\d)`;
/** Dice, with whatever dice and numbers are added to them. A percentage or a fraction is not part of it. */
export const DICE = String.raw`(?<![\p{L}\d])${DIE}(?:\s?[-+]\s?(?:${DIE}|\d{1,3}(?![\d%]|d\d|/2\s?d[bm]))){0,6}`;

const USUAL_SIDES = [4, 6, 8, 10, 12, 20];

function plus(flat: number): string {
  return flat === 0 ? "" : `${flat > 0 ? "+" : ""}${flat}`;
}

/** The dice that give a range: `2-7` is `1d6+1`, and `2-12` is `2d6`. */
export function diceForRange(least: number, most: number): string {
  if (least === 1 || USUAL_SIDES.includes(most / least)) return `${least}d${most / least}`;
  for (let count = 1; count <= Math.max(1, least); count++) {
    const sides = (most - least) / count + 1;
    if (sides === 3 || USUAL_SIDES.includes(sides)) return `${count}d${sides}${plus(least - count)}`;
  }
  return `1d${most - least + 1}${plus(least - 1)}`;
}

/** A formula as scripts have it, unless the engine would refuse it. */
export function tidyDice(printed: string): string | undefined {
  const formula = printed
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/(?<!\d)d/g, "1d");
  return formulaFault(formula) ? undefined : formula;
}

export function roundedAverage(formula: string): number {
  return Math.floor(averageOf(formula) + 0.5);
}

/** Leaves out a last term that the words after it claim: `1d4 + 1d4/round`, `1d8 + 1d6 fire`, `1d4 + 1 level`. */
export function withoutRider(dice: string, after: string): string {
  const last = /(\s?)\+\s?(\d*d)?\d+$/i.exec(dice);
  if (!last) return dice;
  const [, spaced, isDice] = last;
  const overTime = /^\s?(?:\/|per\s)\s?(?:round|rd|turn)/i.test(after);
  const named = isDice
    ? /^[ \t](?!or\b|and\b|d[bm]\b|damage|each)[a-z]{3}/i.test(after)
    : /^\s(?:points?\s(?:of\s)?(?!damage|of\s)[a-z]|level|str|con\b|dex)/i.test(after);
  return (isDice && overTime) || (spaced && named) ? dice.slice(0, last.index) : dice;
}

const DAMAGE = new RegExp(
  String.raw`(${DICE})|(?<![\p{L}\d])(\d{1,3})\s?-\s?(\d{1,3})(?![\d']|d\d)(\s?\+\s?\d{1,2}(?![\d-]|d\d))?`,
  "iu",
);
const FLAT =
  /^\s?(?:(?:dmg|damage)\s)?(\d{1,3})(?=\s?(?:$|[+(,]|(?:hp|hit point|points?|pts?|dmg|damage|each|or|plus)\b))/i;

/** The first damage in some words, whether dice, a range or a plain number, and the words on either side of it. */
export function findDamage(words: string): { formula: string; before: string; after: string } | undefined {
  const found = FLAT.exec(words);
  if (found && !/^\s?\+\s?\d*d\d/i.test(words.slice(found[0].length))) {
    return { formula: String(Number(found[1])), before: "", after: words.slice(found[0].length) };
  }
  const rolled = DAMAGE.exec(words);
  if (!rolled) return undefined;
  const { 0: whole, 1: dice, 2: least, 3: most, 4: added = "", index } = rolled;
  if (!dice && Number(least) >= Number(most)) return undefined;
  const printed = dice ? withoutRider(dice, words.slice(index + whole.length)) : whole;
  const formula = tidyDice(dice ? printed : diceForRange(Number(least), Number(most)) + added);
  return formula ? { formula, before: words.slice(0, index), after: words.slice(index + printed.length) } : undefined;
}
