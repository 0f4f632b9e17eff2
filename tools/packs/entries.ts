import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { entryId, stableId } from "../../src/foundry/apps/setup/pack-ids.ts";
import type { Kit } from "../../src/foundry/data/kits.ts";
import { EFFECT_ICONS } from "../../src/foundry/data/pictures.ts";
import { type ActorSource, actorSource, type DocumentSource, itemSource } from "../../src/foundry/data/sources.ts";
import type { Fighter } from "../../src/rules/common/types.ts";
import { ScriptFault } from "../../src/scripts/fault.ts";
import { readScripts } from "../../src/scripts/read.ts";
import { say } from "../../src/cli/english.ts";
import { paragraph } from "./html.ts";

export type PackItem = DocumentSource & { _id: string };
export type PackActor = Omit<ActorSource, "items"> & { _id: string; items: PackItem[] };

export interface Entries {
  equipment: PackItem[];
  spells: PackItem[];
  characters: PackActor[];
  foes: PackActor[];
}

/** A fight script's keys, which its reader checks. An effect also names one of the effect icons. */
const Stats = v.looseObject({ effect: v.optional(v.looseObject({ icon: v.picklist(Object.keys(EFFECT_ICONS)) })) });
const Thing = v.strictObject({ name: v.string(), img: v.string(), about: v.string(), stats: Stats });
const Carried = v.partial(Thing);
const Being = v.strictObject({
  ...Thing.entries,
  /** Its token's width, in squares. */
  size: v.optional(v.number(), 1),
  items: v.optional(v.record(v.string(), Carried), {}),
});

type Thing = v.InferOutput<typeof Thing>;
type Being = v.InferOutput<typeof Being>;

function readSource<T>(root: string, file: string, entry: v.GenericSchema<unknown, T>): Record<string, T> {
  const read = v.safeParse(v.record(v.string(), entry), parse(readFileSync(join(root, file), "utf8")));
  if (!read.success) throw new Error(`${file}:\n${v.summarize(read.issues)}`);
  return read.output;
}

function scripted({ name, stats: { effect, ...stats } }: Thing): object {
  if (!effect) return { name, ...stats };
  const { icon: _icon, ...keys } = effect;
  return { name, ...stats, effect: { name, ...keys } };
}

function readFighter(kit: Kit, file: string, key: string, keys: object, things: Record<string, Thing>): Fighter {
  const items = Object.fromEntries(Object.entries(things).map(([id, thing]) => [id, scripted(thing)]));
  const script = { rules: kit.rules.id, fighters: { [key]: { ...keys, side: "any", items } } };
  try {
    return readScripts(JSON.stringify(script), file)[0]!.fighters[0]!;
  } catch (error) {
    throw error instanceof ScriptFault ? new Error(say(error.words)) : error;
  }
}

function dressed<T extends DocumentSource>(source: T, _id: string, { img, about, stats }: Thing): T & { _id: string } {
  const system = { ...source.system, notes: paragraph(about) };
  if (stats.effect) Object.assign(source.system.effect as object, { img: EFFECT_ICONS[stats.effect.icon] });
  return { _id, ...source, img, system };
}

function itemsOf(kit: Kit, file: string, things: Record<string, Thing>): PackItem[] {
  return readFighter(kit, file, "all", {}, things).items.map((item) =>
    dressed(itemSource(kit, item), entryId(kit.rules.id, item.id), things[item.id]!),
  );
}

/** What a being carries: each item is the catalogue's of that key, if there is one, under the being's own keys. */
function carriedBy(being: Being, catalogue: Record<string, Thing>, place: string): Record<string, Thing> {
  const things = Object.entries(being.items).map(([key, own]): [string, Thing] => {
    const { name, img, about = "" } = { ...catalogue[key], ...own };
    if (!name || !img) throw new Error(`${place}.items.${key} is in no catalogue, so it needs a name and an img.`);
    return [key, { name, img, about, stats: { ...catalogue[key]?.stats, ...own.stats } }];
  });
  return Object.fromEntries(things);
}

function actorsOf(
  root: string,
  kit: Kit,
  file: string,
  kind: "character" | "monster",
  catalogue: Record<string, Thing>,
): PackActor[] {
  return Object.entries(readSource(root, file, Being)).map(([key, being]) => {
    const { name, img, size, stats } = being;
    const things = carriedBy(being, catalogue, `${file}: ${key}`);
    const fighter = readFighter(kit, file, key, { name, ...stats }, things);
    const source = dressed(actorSource(kit, fighter, kind), entryId(kit.rules.id, key), being);
    // Hit points that were worked out, not stated, go on following the scores.
    if (!("hp" in stats)) source.system.hp = { value: fighter.hp, max: null };
    const items = fighter.items.map(({ id }, i) => dressed(source.items[i]!, stableId("item", id), things[id]!));
    const look = { name, texture: { src: img }, width: size, height: size };
    return { ...source, items, prototypeToken: { ...source.prototypeToken, ...look } };
  });
}

/** A rule set's items and actors, from its folder in packs/. */
export function readEntries(root: string, kit: Kit): Entries {
  const file = (pack: keyof Entries): string => `packs/${kit.rules.id}/${pack}.yaml`;
  const [equipment, spells] = [readSource(root, file("equipment"), Thing), readSource(root, file("spells"), Thing)];
  const catalogue = { ...equipment, ...spells };
  return {
    equipment: itemsOf(kit, file("equipment"), equipment),
    spells: itemsOf(kit, file("spells"), spells),
    characters: actorsOf(root, kit, file("characters"), "character", catalogue),
    foes: actorsOf(root, kit, file("foes"), "monster", catalogue),
  };
}
