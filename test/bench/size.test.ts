import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { measureStart } from "./size.ts";

test("start-up counts static imports once each, and nothing that is loaded on demand", () => {
  const dist = mkdtempSync(join(tmpdir(), "riposte-size-"));
  onTestFinished(() => rmSync(dist, { recursive: true }));
  const loaded = {
    "main.js": 'import{a}from"./chunks/a.js";import"./chunks/b.js";a(()=>import("./chunks/later.js"))',
    "main.css": '@import "more.css";',
    "chunks/a.js": 'export*from"./b.js";export{c as a}from"./c.js"',
    "chunks/b.js": 'import"../main.js"',
    "more.css": "a{color:red}",
    "chunks/c.js": "export const c=1",
  };
  const manifest = JSON.stringify({ esmodules: ["main.js"], styles: [{ src: "main.css" }] });
  mkdirSync(join(dist, "chunks"));
  for (const [file, source] of Object.entries({ ...loaded, "system.json": manifest, "chunks/later.js": "0" })) {
    writeFileSync(join(dist, file), source);
  }
  const { files, startKiB } = measureStart(dist);
  expect(files).toEqual(Object.keys(loaded));
  expect(startKiB * 1024).toBe(Object.values(loaded).join("").length);
});
