import { seededDice } from "../../src/scripts/dice.ts";
import { readScripts } from "../../src/scripts/read.ts";

export function chance(seed) {
  const die = seededDice(seed);
  const pick = (list) => list[die(list.length) - 1];
  return {
    die,
    pick,
    oneIn: (n) => die(n) === 1,
    /** Each key is present one time in its first number, with one of the values after it. */
    some: (keys) =>
      Object.fromEntries(
        Object.entries(keys).flatMap(([key, [n, ...values]]) => (die(n) === 1 ? [[key, pick(values)]] : [])),
      ),
  };
}

const FORMULA = [1, "1d8", "2d4+1", "d6-1", "2d6", 3];
const STATE = [6, "stowed", "dropped", "broken"];
const SCORE = [2, 3, 6, 12, 15, 18];
const SKILL = [1, 30, 60, 90, 90, 130, 250];
const FLAG = [4, true];
const OFF = [8, false];
const EFFECTS = [
  { stops: "helpless", endsWhenHurt: true, resisted: true },
  { stops: "acting", rounds: 2 },
  { hurts: "1d3", rounds: 3 },
  { heals: "1d2", rounds: 2 },
  { attack: 2, damage: 1, defence: 2, armour: 1, saves: 1, rounds: 1 },
];
const EFFECT = [5, ...EFFECTS];
const MAGIC = { damage: [2, "1d6"], healing: [2, "1d6"], effect: EFFECT };
const WEAPON = { damage: FORMULA, state: STATE, natural: FLAG, effect: EFFECT };
const GEAR = { type: [1, "gear"], ...MAGIC, quantity: [2, 0, 2] };
const FIGHTER = { str: SCORE, dex: SCORE, morale: [2, 4, 8], surprised: [10, true] };

const TABLES = {
  "round-robin": {
    options: { initiativeDie: [2, 4], bindingRounds: [1, 1, 2], monsterWoe: OFF, weaponSpeed: OFF, splintering: OFF },
    fighter: {
      ...FIGHTER,
      class: [1, "fighter", "fighter", "magician", "monster"],
      level: [1, 1, 3],
      hp: [1, 4, 12, 25],
      maxHp: [1, 25],
      bandages: [1, 0, 2],
      cover: FLAG,
    },
    items: [
      { ...WEAPON, speed: [2, 3, 7], magic: [4, 1] },
      { ...WEAPON, speed: [2, 3] },
      { ...WEAPON, range: [1, [10, 20, 30]], thrown: [2, true], quantity: [2, 1, 3] },
      { type: [1, "shield"], size: [1, "small", "medium", "large"] },
      { type: [1, "helm"] },
      { type: [1, "spell"], ...MAGIC, attack: FLAG, save: [2, "half"], rounds: [3, 2], quick: FLAG, uses: [2, 1] },
      GEAR,
    ],
    verbs: ["attack", "attack", "attack", "attack", "sunder", "parry", "parry", "turtle", "cast", "cast", "bind"],
    attack: { burn: [5, 1, 2] },
  },
  "strike-rank": {
    options: { rankStep: [3, 2], riposteChains: OFF, twoWeapons: [2, true], bleeding: OFF },
    fighter: {
      ...FIGHTER,
      int: SCORE,
      pow: SCORE,
      armour: [2, 2, "1d6"],
      dodge: SKILL,
      god: [3, "the Sun"],
      bodiless: [15, true],
    },
    items: [
      { ...WEAPON, skill: SKILL, length: [1, "short", "medium", "long"], hp: [2, 2, 8] },
      { ...WEAPON, skill: SKILL, shield: [2, true], hp: [2, 4] },
      { ...WEAPON, skill: SKILL, range: [1, 10], loaded: OFF, reloadRounds: [3, 2], thrown: FLAG, quantity: [3, 2] },
      {
        type: [1, "spell"],
        ...MAGIC,
        kind: [1, "divine", "spirit", "sorcery"],
        skill: SKILL,
        points: [1, 1, 2, 6],
        reach: [2, "touch", "self"],
        resisted: FLAG,
        variable: FLAG,
      },
      GEAR,
    ],
    verbs: ["attack", "attack", "attack", "attack", "attack", "cast", "cast", "spirit", "power", "aid", "reload"],
    attack: { split: [5, true], close: FLAG },
  },
};

export const RULE_IDS = Object.keys(TABLES);

function randomFighter(luck, rules, side) {
  const table = TABLES[rules];
  const kinds = [table.items[0], ...table.items.filter(() => !luck.oneIn(3))];
  return {
    side,
    ...luck.some(table.fighter),
    items: Object.fromEntries(kinds.map((kind, i) => [`i${i}`, luck.some(kind)])),
  };
}

/** A declaration in a script's keys, legal or not. `fighters` maps ids to fighters in a script's keys. */
export function randomAction(luck, rules, fighters, who) {
  const table = TABLES[rules];
  const verb = luck.pick(luck.oneIn(8) ? ["use", "use", "other", "pass", "hold", "release", "withdraw"] : table.verbs);
  const target = luck.pick(Object.keys(fighters));
  const item = (owner, type) => {
    const ids = Object.keys(fighters[owner].items);
    const suited = ids.filter((id) => fighters[owner].items[id].type === type);
    return luck.pick(suited.length > 0 && !luck.oneIn(20) ? suited : ids);
  };
  const manner = { hold: [12, true], move: [12, true] };
  const keys = {
    attack: () => ({
      with: Array.from({ length: luck.pick([1, 1, 1, 2, 3]) }, () => item(who, undefined)),
      target,
      ...luck.some({ ...table.attack, ...manner, distance: [3, 15, 25, 40], throw: FLAG }),
    }),
    sunder: () => ({ with: item(who, undefined), target, item: item(target, undefined) }),
    turtle: () => luck.some({ protect: [2, target] }),
    cast: () => ({
      with: item(who, "spell"),
      targets: luck.oneIn(4) ? Object.keys(fighters) : [target],
      ...luck.some(manner),
    }),
    use: () => ({ with: item(who, "gear"), target }),
    reload: () => ({ with: item(who, undefined) }),
    bind: () => ({ target }),
    aid: () => ({ target }),
    spirit: () => ({ target }),
  };
  return { do: verb, ...keys[verb]?.() };
}

function randomAnswers(luck, rules, fighter) {
  const ids = Object.keys(fighter.items);
  const several = (values) => Array.from({ length: luck.die(4) }, () => luck.pick(values));
  return rules === "round-robin"
    ? { shield: several([true, false]), helm: several([true, false]), riposte: several(ids) }
    : {
        defend: several([...ids, "dodge"]),
        riposte: several(ids),
        intervention: [true],
        ruling: [luck.pick(["revive", "granted", "none"])],
      };
}

/** A script of random fighters, options, declarations and answers, as plain data. Its dice are left to the generator. */
export function randomSource(luck, rules, rounds) {
  const sides = ["party", "foes", "party", "foes", "beasts", "foes"].slice(0, 1 + luck.die(5));
  const fighters = Object.fromEntries(sides.map((side, i) => [`f${i}`, randomFighter(luck, rules, side)]));
  const each = (ids, make) => Object.fromEntries(ids.map((id) => [id, make(id)]));
  const ids = Object.keys(fighters);
  const round = () => ({
    declare: each(
      ids.filter(() => !luck.oneIn(6)),
      (id) => randomAction(luck, rules, fighters, id),
    ),
    later: each(
      ids.filter(() => luck.oneIn(6)),
      (id) => ({ ...randomAction(luck, rules, fighters, id), after: luck.pick(ids) }),
    ),
    choose: each(ids, (id) => randomAnswers(luck, rules, fighters[id])),
    morale: luck.oneIn(2) ? ["foes"] : [],
  });
  return { rules, options: luck.some(TABLES[rules].options), fighters, rounds: Array.from({ length: rounds }, round) };
}

export function scriptOf(source) {
  return readScripts(JSON.stringify(source), "test.json")[0];
}
