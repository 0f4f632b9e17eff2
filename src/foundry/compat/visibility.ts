export type Mode = "public" | "gm" | "blind" | "self";

const MODES: Record<string, Mode> = {
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  gm: "gm",
  blind: "blind",
  self: "self",
};

/** Who this user has chosen to show their rolls to. Foundry 14 renamed the setting and its values. */
export function chosenMode(): Mode {
  const key = game.release.generation >= 14 ? "messageMode" : "rollMode";
  // The types are those of 13, which has only the one key.
  return MODES[String(game.settings.get("core", key as "rollMode"))] ?? "public";
}
