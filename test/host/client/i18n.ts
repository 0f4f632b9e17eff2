import { applyChanges, expandObject, getProperty } from "../shared/objects.ts";
import { boot } from "./state.ts";
import { record, strict } from "./strict.ts";

const CORE = {
  Cancel: "Cancel",
  Close: "Close",
  Confirm: "Confirm",
  No: "No",
  Yes: "Yes",
  COMBAT: {
    Begin: "Begin Combat",
    End: "End Combat",
    Round: "Round {round}",
    RoundNext: "Next Round",
    RoundPrev: "Previous Round",
    TurnNext: "Next Turn",
    TurnPrev: "Previous Turn",
  },
};

let translations = {};

function lookUp(key: string): string | undefined {
  const found = getProperty(translations, key);
  return typeof found === "string" ? found : undefined;
}

function localize(key: string): string {
  if (typeof key !== "string") {
    record(`Missing translation: the key is ${typeof key}.`);
    return key;
  }
  const found = lookUp(key);
  // Foundry passes plain text through here too, so only what looks like a key can be missing.
  if (found === undefined && /^[A-Z]{2,}\w*(\.[\w-]*)+$/.test(key)) record(`Missing translation: ${key}`);
  return found ?? key;
}

function format(key: string, data = {}): string {
  return localize(key).replaceAll(/{([^}]+)}/g, (_match, name) => {
    if (data[name] === undefined) record(`Missing translation: ${key} was given no {${name}}.`);
    return data[name];
  });
}

export async function loadTranslations(): Promise<void> {
  const { id, languages = [] } = boot.manifest;
  const loaded = structuredClone(CORE);
  for (const { path } of languages.filter(({ lang }) => lang === "en")) {
    applyChanges(loaded, expandObject(await (await fetch(`systems/${id}/${path}`)).json()));
  }
  translations = loaded;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  get translations() {
    return translations;
  },
  localize,
  format,
  has: (key: string) => lookUp(key) !== undefined,
  getListFormatter: ({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}) =>
    new Intl.ListFormat("en", { style, type }),
});
