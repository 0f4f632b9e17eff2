import { readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/cli/folders.ts";
import { installSystem } from "../../src/cli/install.ts";
import { BUILT, put, scratch } from "./scratch.ts";

test.each(["", "Data", "Data/systems"])("installs when given the user-data folder's %j", (below) => {
  const home = scratch({ "Data/systems/other/system.json": "{}" });
  expect(installSystem(scratch(BUILT), join(home, below))).toBe(join(home, "Data/systems/riposte"));
  expect(filesIn(home)).toEqual(
    expect.arrayContaining(["Data/systems/other/system.json", "Data/systems/riposte/riposte.js"]),
  );
});

test("a second install removes its own old files, and keeps the user's", () => {
  const [built, home] = [scratch(BUILT), scratch()];
  const target = put(installSystem(built, home), { "chunks/mine.png": "", "packs/foes/000009.log": "" });
  rmSync(join(built, "chunks"), { recursive: true });
  installSystem(put(built, { "riposte.js": "two" }), home);
  expect(filesIn(target).sort()).toEqual([".installed", "chunks/mine.png", ...filesIn(built)].sort());
  expect(readFileSync(join(target, "riposte.js"), "utf8")).toBe("two");
});

test.each([
  [{ "letter.txt": "" }, "", "not a Foundry user-data"],
  [{ "letter.txt": "" }, "letter.txt", "not a folder"],
  [{}, "typo", "does not exist"],
  [
    { "Data/systems/riposte/system.json": '{"id":"riposte"}', "Data/systems/riposte/src/a.ts": "" },
    "",
    "not an install",
  ],
])("refuses %j at %j, and changes nothing", (files, below, message) => {
  const home = scratch(files);
  expect(() => installSystem(scratch(BUILT), join(home, below))).toThrow(message);
  expect(filesIn(home)).toEqual(Object.keys(files).sort());
});

test("does not write through a link", () => {
  const [built, home] = [scratch(BUILT), scratch({ "Data/systems/README.txt": "" })];
  symlinkSync(built, join(home, "Data/systems/riposte"), "junction");
  expect(() => installSystem(built, home)).toThrow("is a link");
  expect(filesIn(built)).toEqual(Object.keys(BUILT).sort());
});
