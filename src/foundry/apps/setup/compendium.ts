import { notify, say } from "../../words.ts";
import { GUIDE, placeOfRule, RULEBOOKS, stableId } from "./pack-ids.ts";

async function find<T>(Class: abstract new (...args: never) => T, pack: string, id: string): Promise<T | undefined> {
  const found: unknown = await game.packs.get(`riposte.${pack}`)?.getDocument(id);
  return found instanceof Class ? found : undefined;
}

/** An entry that is in one of these packs of ours, unless the installation is damaged. */
export async function entryIn<T>(Class: abstract new (...args: never) => T, packs: string[], id: string): Promise<T> {
  for (const pack of packs) {
    const found = await find(Class, pack, id);
    if (found) return found;
  }
  throw new Error(say("setup.noEntry", { pack: packs.join(", ") }));
}

async function openJournal(journal: JournalEntry.Implementation, pageId?: string): Promise<void> {
  const { sheet } = journal;
  const options = { force: true, pageId };
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render(options);
  else sheet?.render(true, options);
}

export async function openRule(rule: string): Promise<void> {
  const place = placeOfRule(rule);
  const book = place && (await find(CONFIG.JournalEntry.documentClass, RULEBOOKS, place.journal));
  if (place && book?.pages.has(place.page)) await openJournal(book, place.page);
  else notify("warn", say("setup.noPage", { rule }));
}

export async function openGuide(): Promise<void> {
  await openJournal(await entryIn(CONFIG.JournalEntry.documentClass, [RULEBOOKS], stableId(GUIDE)));
}
