import { clone, same } from "../../engine/json.ts";
import { notify, say } from "../words.ts";
import { itemModelOf, modelOf } from "./fighters.ts";
import { FORMAT, migrate, type Stored } from "./migrations.ts";
import { setSetting, setting } from "./settings.ts";

/** The world's actors, and those of its unlinked tokens. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...game.actors.contents, ...tokens.flatMap((token) => token.actor ?? [])];
}

// A document is migrated as it loads, so it differs from what is stored in no way that a diff would see.
const WHOLE = { diff: false };

async function saveItems(items: Item.Implementation[]): Promise<void> {
  for (const item of items) {
    const model = itemModelOf(item);
    if (model) await item.update({ system: model.toObject() }, { ...WHOLE });
  }
}

async function saveActors(actors: Actor.Implementation[]): Promise<void> {
  for (const actor of actors) {
    const model = modelOf(actor);
    if (model) await actor.update({ system: model.toObject() }, { ...WHOLE });
    await saveItems(actor.items.contents);
  }
}

/** An unlinked token stores only what differs from its actor, and so is written only if a migration changes that. */
async function saveToken(token: TokenDocument.Implementation): Promise<void> {
  const { system, items = [] } = token.toObject().delta ?? {};
  const migrated = system && migrate("actor", clone<Stored>({ ...system }));
  if (!same(migrated, system)) await token.update({ delta: { system: migrated } });
  await saveItems(items.flatMap(({ _id }) => token.actor?.items.get(_id ?? "") ?? []));
}

/**
 * Stores the world's actors, items and tokens in this release's format. It can be cut off and run again. Fights and
 * cards are migrated each time that they are read, and stored when they next change.
 */
export async function upgradeWorld(): Promise<void> {
  const format = setting("format");
  if (format > FORMAT) return notify("warn", say("notice.newerWorld"));
  if (format === FORMAT) return;
  await saveActors(game.actors.contents);
  await saveItems(game.items.contents);
  for (const scene of game.scenes) for (const token of scene.tokens) if (!token.actorLink) await saveToken(token);
  for (const pack of game.packs.filter(({ locked }) => !locked)) {
    const documents: unknown[] = ["Actor", "Item"].includes(pack.documentName) ? await pack.getDocuments() : [];
    await saveActors(documents.filter((each): each is Actor.Implementation => each instanceof foundry.documents.Actor));
    await saveItems(documents.filter((each): each is Item.Implementation => each instanceof foundry.documents.Item));
  }
  await setSetting("format", FORMAT);
}
