import { COLLECTIONS } from "../../shared/operations.ts";
import { game } from "../state.ts";

function descend(root, parts: string[]) {
  let document = root;
  for (let index = 0; document && index < parts.length; index += 2) {
    const [type, id] = parts.slice(index);
    const inToken = document.documentName === "Token" && type === "Actor";
    if (inToken && document.actorLink) throw new Error("Actor is not a valid embedded Document within the Token.");
    document = inToken ? document.actor : document._embedded[type]?.get(id);
  }
  return document ?? null;
}

function inPack(uuid: string) {
  const [, scope, name, , id, ...rest] = uuid.split(".");
  return { pack: game.packs.get(`${scope}.${name}`), id, rest };
}

/** For a compendium document that has not been loaded, this gives only its index entry. */
export function fromUuidSync(uuid, { strict = true } = {}) {
  if (typeof uuid !== "string") return null;
  if (uuid.startsWith("Compendium.")) {
    const { pack, id, rest } = inPack(uuid);
    if (pack?.has(id)) return descend(pack.get(id), rest);
    if (rest.length > 0 && !strict) return null;
    if (rest.length > 0) throw new Error(`fromUuidSync cannot reach the embedded document ${uuid}.`);
    return pack?.index.get(id) ?? null;
  }
  const [type, id, ...rest] = uuid.split(".");
  return descend(game[COLLECTIONS[type]]?.get(id), rest);
}

export async function fromUuid(uuid) {
  if (typeof uuid !== "string" || !uuid.startsWith("Compendium.")) return fromUuidSync(uuid);
  const { pack, id, rest } = inPack(uuid);
  return descend(await pack?.getDocument(id), rest);
}
