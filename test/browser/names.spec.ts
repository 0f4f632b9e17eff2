import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { filesIn } from "../../src/cli/folders.ts";
import { ROOT } from "../../tools/project.ts";
import { listOf, namesInCode, namesInTemplate } from "./host/names.ts";

const LIST = join(ROOT, "test/browser/names.txt");
const ADVICE =
  "Check each new name against Foundry 13 and 14, note it in docs/platform.md, and run: npm run test:browser -- names -u";

const textsIn = (folder: string): string[] =>
  filesIn(ROOT, folder).map((file) => readFileSync(join(ROOT, file), "utf8"));

test("the system uses only the listed names of Foundry", () => {
  const names = listOf([
    ...textsIn("src/foundry").flatMap(namesInCode),
    ...textsIn("templates").flatMap(namesInTemplate),
  ]);
  if (test.info().config.updateSnapshots === "changed") writeFileSync(LIST, `${names.join("\n")}\n`);
  expect(names, ADVICE).toEqual(readFileSync(LIST, "utf8").trim().split(/\r?\n/));
});

test("a new name is found however it is reached", () => {
  const code = `
    const { api, ux } = foundry.applications;
    const label = "game.unused"; // ui.unused
    class Menu extends ux.ContextMenu { override close() {} _onActivate() {} own() {} }
    Hooks.on("pauseGame", () => (game as object).playlists?.contents.map(String));
    for (const hook of ["renderPause"] as const) Hooks.once(hook, close);`;
  expect(listOf([...namesInCode(code), ...namesInTemplate("{{#if (lt a 1)}}{{editor text}}{{/if}}")])).toEqual([
    "Hooks.on",
    "Hooks.once",
    "foundry.applications.api",
    "foundry.applications.ux.ContextMenu",
    "game.playlists.contents",
    "helper editor",
    "helper lt",
    "hook pauseGame",
    "hook renderPause",
    "override _onActivate",
    "override close",
  ]);
});
