import { text } from "../../engine/text.ts";

import { DICE, tidyDice, withoutRider } from "../dice.ts";
import type { Reading } from "../fields.ts";
import type { ScriptWeapon, Span } from "../types.ts";
import { isNatural, MOST_WEAPONS, usualRange, weaponName } from "../weapons.ts";

const USUAL_SKILL = 50;
const REACH = 160;

const BONUS = String.raw`\s?[-+]\s?(?:1/2\s?|half\s)?(?:d[bm]\b|damage\s(?:bonus|modifier))`;
/** What opens a list of weapons, what closes it, and a damage. */
const MARKS = new RegExp(
  String.raw`(?<opens>\b(?:close|ranged|unarmed)\scombat\b|^(?:# )?(?:natural )?(?:weapons?|attacks?|combat)\b(?=[:\t]|$| (?:details|sr|size|type|attack|skill|%|damage))|\b(?:weapons?|attacks):)` +
    String.raw`|(?<closes>^(?:# )?(?:skills|magic|spells|special(?=:| rule| abilit)|armou?r|sanity|notes?|traits|abilities|powers|treasure|(?:hit )?locations?|1?d20)\b)` +
    `|(?<dice>${DICE})(?<bonus>${BONUS})?`,
  "gimu",
);
/** What may stand between a weapon's name and its damage: chances, ranks, sizes, remarks and the word itself. */
const FILLER =
  /(?:[\s,:=(-]|\([^()]*\)|(?<![\p{L}\d'])(?:[\d/+]+(?:\s?%)?|damage|dmg|dam|sr|att|attack|[smlhet]|vl|be))$/iu;
const PROSE =
  /\b(?:a|an|the|is|are|do|does|deals?|takes?|for|to|by|if|it|its|in|with|within|after|every|each|plus|causes?|inflicts?|loses?|drains?|loss|additional|bonus|modifier|range|effect|duration|delay)\b/i;
/** Some books print a base chance and its modifier: `25+7%`. */
const PERCENT = /(?<![\d+-])(\d{1,3})(\+\d{1,2})?\s?%/;
const OTHER_ROLL = /^(?:str|con|siz|int|pow|dex|app|cha|dodge|armou?r|hit points)$/i;

interface Context {
  /** The kind of list that we are in, if any. */
  list?: string;
  /** The chance that the list's weapons share. */
  skill?: number;
  /** The header of a table of weapons. */
  header: string;
}

/** Parts the words before a damage into the weapon's name and the cells after it. */
function leadOf(words: string): { name: string; cells: string; start: number } {
  let end = words.length;
  for (let filler = FILLER.exec(words); filler; filler = FILLER.exec(words.slice(Math.max(0, end - 40), end))) {
    end -= filler[0].length;
  }
  const head = words.slice(0, end);
  const name = /(?:[12]H[ -])?\p{L}(?:[\p{L} '&/-]|, (?=\p{L}+$))*$/iu.exec(head)?.[0] ?? "";
  // After another weapon, a comma parts the two.
  const listed = /[^\n]$/.test(head.slice(0, end - name.length)) && name.includes(",");
  const own = (listed ? name.split(", ").at(-1)! : name).replace(/^(?:or|and) /i, "");
  return { name: own, cells: words.slice(end), start: end - own.length };
}

function isWeaponName(name: string): boolean {
  return name !== "" && name.split(" ").length <= 5 && !PROSE.test(name) && !OTHER_ROLL.test(name);
}

/** The chance that stands between a weapon's name and its damage, after the damage, or before the name. */
function ownChance(before: string, cells: string, after: string): number | undefined {
  const trailing = cells.endsWith("(")
    ? /^\)[\s,]?(?:sr\s?\d+\W{1,2})?(?:attack\s)?(\d{1,3})\s?%/i
    : /^\s(?:\d+\s)?(\d{1,3})\s?%/;
  const found = PERCENT.exec(cells) ?? trailing.exec(after) ?? /(\d{1,3})\s?%[\s:-]{1,3}$/.exec(before);
  return found ? Number(found[1]) + Number(found[2] ?? 0) : undefined;
}

/** S3 adds the damage bonus, so a printed one comes off. */
function withoutBonus(reading: Reading, name: string, damage: string, own: string): string {
  const [, weapon, last] = /^(.*d.*)([-+]\d+d\d+)$/.exec(damage) ?? [];
  const stated = reading.field("damageBonus")?.value.toLowerCase().replace(/\s/g, "");
  const bonus = /^[-+]?\d*d\d+/.exec(stated ?? "")?.[0].replace(/^(?=\d)/, "+");
  if (!weapon || !last) {
    // A flat term may follow the bonus.
    const [, head, tail] = /^(\d+d\d+)([-+]\d+d\d+)[-+]\d+$/.exec(damage) ?? [];
    return head && tail === bonus ? head + damage.slice(head.length + tail!.length) : damage;
  }
  if (bonus && stated?.replace(/^(?=\d)/, "+").startsWith(`${bonus}+`) && damage.endsWith(stated))
    return damage.slice(0, -stated.length);
  if (last === bonus) return weapon;
  if (stated !== undefined && !bonus && last.replace("+", "") !== own) return damage;
  return reading.guess("items", weapon, text("statblock.guess.bonus", { name, dice: last }));
}

/** A table may give its chances without per cent signs, in the column that its header names. */
function tabledSkill(header: string, cells: string): number | undefined {
  const columns =
    header
      .toLowerCase()
      .split(/damage/)[0]!
      .match(/\bsr\b|attack\s?%?|skill|%/g) ?? [];
  const figures = [...cells.matchAll(/(\d{1,3})(\+\d{1,2})?/g)].map(
    ([, base, added = 0]) => Number(base) + Number(added),
  );
  const column = columns.findIndex((name) => name !== "sr");
  return column >= 0 && figures.length === columns.length ? figures[column] : undefined;
}

/** The chance of the combat style that names a weapon, or else of the first. */
function combatStyle(body: string, name: string): number | undefined {
  const at = body.search(/combat\sstyles?\b/i);
  const listed = at < 0 ? "" : body.slice(at, at + 2 * REACH).split(/%\.?\n/)[0]!;
  const styles = `${listed}%`.split(/(?<=%)/).filter((style) => PERCENT.test(style) && !/d\d/i.test(style));
  const style = styles.find((words) => words.toLowerCase().includes(name.toLowerCase())) ?? styles[0];
  return style ? Number(PERCENT.exec(style)![1]) : undefined;
}

function weaponOf(
  reading: Reading,
  name: string,
  damage: string,
  skill: number | undefined,
  after: string,
  context: Context,
): ScriptWeapon {
  const weapon: ScriptWeapon = {
    name,
    skill: skill ?? reading.guess("items", USUAL_SKILL, text("statblock.guess.skill", { name, value: USUAL_SKILL })),
    damage,
  };
  if (isNatural(name, !/close|ranged/i.test(context.list ?? ""))) weapon.natural = true;
  if (/(?<! and |& )(?:shield|buckler)/i.test(name)) weapon.shield = true;
  const points = /(?:points|pts|hp)$/i.test(context.header) ? /[\s/](\d{1,2})$/.exec(after)?.[1] : undefined;
  if (points && Number(points) > 0 && !weapon.natural) weapon.hp = Number(points);
  const usual = usualRange(name, /ranged/i.test(context.list ?? ""))?.metres;
  const range = Number(/\b(\d{1,4})\s?(?:m|metres|meters)\b/i.exec(after)?.[1]);
  if (usual)
    weapon.range = range || reading.guess("items", usual, text("statblock.guess.range", { name, range: usual }));
  return weapon;
}

/** Every weapon in a block's text, which begins at `offset` in the whole. `ownBonus` is what S3 gives the creature. */
export function readWeapons(
  reading: Reading,
  body: string,
  offset: number | undefined,
  ownBonus: string,
): ScriptWeapon[] {
  const weapons: ScriptWeapon[] = [];
  let context: Context = { header: "" };
  let last = 0;
  const seen = new Set<string>();
  for (const { 0: mark, index, groups } of body.matchAll(MARKS)) {
    if (seen.size >= MOST_WEAPONS) break;
    const end = index + mark.length;
    const line = body.slice(end, end + REACH).split("\n")[0]!;
    if (!groups?.dice) {
      const isTable = !!groups?.opens && /damage/i.test(line) && !/\d/.test(line);
      const skill = /^\W{0,3}(\d{1,3})\s?%/.exec(body.slice(end, end + 8))?.[1];
      context = { list: groups?.opens, header: isTable ? line : "", skill: skill ? Number(skill) : undefined };
      continue;
    }
    const from = Math.max(last, index - REACH);
    const lead = leadOf(body.slice(from, index));
    const gap = body.slice(from, from + lead.start);
    // A second formula with nothing to part it from the first belongs to the same weapon.
    const isSecond = from === last && last > 0 && !/[\n,;.)]|\b(?:or|and) $/i.test(gap);
    last = end;
    const own = ownChance(context.list ? gap : "", lead.cells, line);
    const isLocationRoll = /^1?d(?:20|100)$/i.test(mark) && /location/i.test(line + lead.name);
    if (isSecond || isLocationRoll || (own === undefined && !context.list) || !isWeaponName(lead.name)) continue;
    const dice = tidyDice(groups.bonus ? groups.dice : withoutRider(groups.dice, line));
    if (!dice) continue;
    const name = weaponName(lead.name.replace(/ combat$/i, ""));
    if (seen.has(name + dice)) continue;
    seen.add(name + dice);
    const skill = own ?? tabledSkill(context.header, lead.cells) ?? context.skill ?? combatStyle(body, name);
    const damage = groups.bonus ? dice : withoutBonus(reading, name, dice, ownBonus);

    weapons.push(weaponOf(reading, name, damage, skill, line.split(/\)|;|\.\s/)[0]!, context));
    if (offset !== undefined) reading.used.push(...wholeLine(body, from + lead.start, end, line, offset));
  }
  return weapons;
}

/** A weapon that has a line to itself, and says nothing after its damage, leaves nothing unread. */
function wholeLine(body: string, start: number, end: number, rest: string, offset: number): Span[] {
  const label = /(?:^|\n)((?:weapons?|attacks?): |\w+ combat \d+%: )?$/i.exec(
    body.slice(Math.max(0, start - 30), start),
  );
  if (!label || /[\p{L}\d]/u.test(rest)) return [];
  return [{ start: offset + start - (label[1]?.length ?? 0), end: offset + end + rest.length }];
}
