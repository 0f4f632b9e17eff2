import { text } from "../../engine/text.ts";
import { oneLine } from "../clean.ts";
import { splitOutside } from "../columns.ts";
import { findDamage } from "../dice.ts";
import type { Reading } from "../fields.ts";
import type { ScriptWeapon } from "../types.ts";
import { isNatural, MOST_WEAPONS, usualRange, weaponName } from "../weapons.ts";

export interface Attack {
  name: string;
  count: number;
  damage?: string;
  bonus?: number;
  missile?: boolean;
  /** It says more than a weapon can hold, such as a poison. */
  more?: boolean;
}

const BETWEEN_ATTACKS =
  /[,;&]|\/(?!\s?(?:round|rd|turn|day|level))|\b(?:or|and)\b|(?<=\))\s?\+?\s?(?=\d+\s?x?\s?[a-z]{3})/gi;
const BONUS = /(?<!\d\s?)([-+]\d{1,2})(?![\dd'-])/i;
const NOT_A_NAME =
  /\b(?:melee|missile(?: fire)?|ranged|each|per|by|as|dmg|damage|points?|pts?|hp|to hit|see below|special|type|reach|ft|hit|x)\b|\S*\d\S*|[^\p{L}\s'-]/giu;
const USUAL_DAMAGE = "1d6";
const MOST_BLOWS = 100;

function singular(name: string): string {
  return name.replace(/hooves$/i, "hoof").replace(/(?:(?<=ch|sh|x)es|(?<![su])s)$/i, "");
}

function nameIn(words: string): string {
  const bare = words
    .replace(/\([^()]*\)?|\/\s?(?:round|rd|turn)/gi, " ")
    .split(/\+\s?(?:[a-z]|\d*d\d)|\b(?:plus|per (?=\w+$)(?<=\w per ))/i)[0]!;
  return oneLine(bare.replace(NOT_A_NAME, " ")).replace(/^[\s'-]+|[\s'-]+$/g, "");
}

function pieces(value: string): string[] {
  // Square brackets only group the attacks of one routine.
  return splitOutside(oneLine(value.replace(/[[\]]/g, "")), BETWEEN_ATTACKS).slice(0, MOST_WEAPONS);
}

/** `2 x claw +2 (1d6 + poison)`, with any part but the name left out. */
function attackIn(piece: string): Attack {
  const [counted = "", times] = /^(?:\d+\s?(?:to|-)\s?)?(\d{1,2})(?![\d-]|d\d)\s?(?:x\b)?/i.exec(piece) ?? [];
  const rest = piece.slice(counted.length);
  const brackets = [...rest.matchAll(/\(([^()]*)/g)].map(([, inside]) => inside!);
  const outside = rest.replace(/\([^()]*\)?/g, " ");
  const found = [...brackets, ...(/d\d|\d-\d/i.test(outside) ? [outside] : [])]
    .filter((words) => !/^(?:range|reach|\d+\/day)|^[\d/' ]+'$/i.test(words))
    .map((words) => findDamage(words.replace(/^[-+]\d+(?: to hit)?, ?/i, "")))
    .find(Boolean);
  const bonus =
    BONUS.exec(outside.split(/d\d/i)[0]!) ?? brackets.map((words) => /^([-+]\d{1,2}),/.exec(words)).find(Boolean);
  const count = Number(times ?? /\bx\s?(\d{1,2})\b/i.exec(outside)?.[1] ?? 1);
  const name = nameIn(rest);
  return {
    name: count > 1 ? singular(name) : name,
    count,
    damage: found?.formula,
    bonus: bonus ? Number(bonus[1]) + 0 : undefined,
    missile: /missile|ranged|thrown|\(far\)/i.test(rest),
    more: !found || /\p{L}/u.test(found.after) || brackets.length > 1,
  };
}

/** `2 (bite, tail)` names its attacks in the brackets. */
function namedAttacks(value: string): Attack[] {
  const listed = /^\d[\d\sor-]*\(([^()]*\p{L}{3}[^()]*)\)$/iu.exec(value)?.[1];
  return pieces(listed && !/d\d/i.test(listed) ? listed : value).map(attackIn);
}

function sameThing(a: string, b: string): boolean {
  const stems = (name: string): string[] =>
    name
      .toLowerCase()
      .split(" ")
      .map((word) => singular(word).slice(0, 5));
  return stems(a).some((stem) => stem && stems(b).includes(stem));
}

/** Pairs a list of damage with the attacks: by name, blow by blow, or attack by attack. */
function withDamage(named: Attack[], value: string): Attack[] {
  const all = pieces(value);
  const blows = named.flatMap((attack) => Array.from({ length: attack.count }, () => ({ ...attack, count: 1 })));
  const inOrder =
    [blows, named].find(({ length }) => length === all.length) ??
    (blows.length < all.length || value.includes("/") ? blows : named);
  return all.map((piece, i): Attack => {
    const found = findDamage(piece) ?? findDamage(/^\d+(?=\s[a-z]+$)/i.exec(piece)?.[0] ?? "");
    if (!found) return { name: "", count: 1, more: true };
    const words = found.before + found.after;
    const own = nameIn(found.before) || nameIn(found.after) || nameIn(/^\s?\((.*)\)$/.exec(found.after)?.[1] ?? "");
    const byName = named.find(({ name }) => sameThing(name, own || nameIn(words.replaceAll("+", " "))));
    const isRider = /^\s?(?:[+(]|plus)/i.test(found.after) && !!inOrder[i]?.name;
    const attack = byName ?? (own && !isRider ? undefined : inOrder[i]);
    const times = /\bx\s?(\d{1,2})\b|^(\d{1,2})\s?x\s?$/i.exec(words);
    const shared =
      !!byName && all.filter((other) => findDamage(other) && sameThing(byName.name, nameIn(other))).length > 1;
    return {
      ...attack,
      name: (own && !isRider ? own : attack?.name) || own || (/weapon/i.test(all[i + 1] ?? "") ? "weapon" : ""),
      count: times ? Number(times[1] ?? times[2]) : shared ? 1 : (attack?.count ?? 1),
      damage: found.formula,
      more: /[+(/]|plus/.test(words),
    };
  });
}

/** The attacks that do damage, a repeated one only once. */
export function readAttacks(reading: Reading): Attack[] {
  const [attacks, damage] = [reading.field("attacks"), reading.field("damage")];
  const named = namedAttacks(oneLine(attacks?.value ?? ""));
  const paired = damage ? withDamage(named, damage.value) : [];
  const all = paired.some((attack) => attack.damage) ? paired : named;
  const merged: Attack[] = [];
  for (const attack of all.filter((each) => each.damage)) {
    const same = merged.find((other) => other.name === attack.name && other.damage === attack.damage);
    if (same) same.count += attack.count;
    else merged.push({ ...attack });
  }
  if (merged.length > 0 && all.length < MOST_WEAPONS && !all.some(({ more }) => more)) {
    if (damage && all === paired) reading.used.push(damage);
    const plain = named.length <= merged.length && !/[+(]|\bor\b/i.test(attacks?.value ?? "");
    if (attacks && (all === named || plain)) reading.used.push(attacks);
  }
  const weapon = named.find(({ name }) => /weapon/i.test(name));
  if (merged.length === 0 && (weapon || /weapon/i.test(damage?.value ?? ""))) {
    const guess = reading.guess("items", USUAL_DAMAGE, text("statblock.guess.byWeapon", { damage: USUAL_DAMAGE }));
    merged.push({ name: "weapon", count: 1, ...weapon, damage: guess });
  }
  // An attack with no damage may still be the only one that shows the bonus.
  return [...merged, ...named.filter((attack) => !attack.damage && attack.bonus !== undefined && all === named)];
}

export function weaponOf(reading: Reading, attack: Attack, unnamed: string): ScriptWeapon[] {
  if (!attack.damage) return [];
  const name = weaponName(attack.name) || unnamed;
  const weapon: ScriptWeapon = { name, damage: attack.damage };
  if (isNatural(attack.name, !attack.missile)) weapon.natural = true;
  if (attack.count > 1) weapon.blows = Math.min(attack.count, MOST_BLOWS);
  const bands = usualRange(name, !!attack.missile)?.bands;
  if (bands)
    weapon.range = reading.guess("items", [...bands], text("statblock.guess.range", { name, range: bands.join("/") }));
  return [weapon];
}
