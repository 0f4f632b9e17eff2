import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { packageSystem } from "../../tools/package.ts";
import { ROOT } from "../../tools/project.ts";
import { isInstalled } from "../../tools/setup.mjs";
import { BUILT, scratch } from "./scratch.ts";

function release(addresses = {}) {
  const out = scratch();
  packageSystem(scratch(BUILT), out, addresses);
  const zip = unzipSync(readFileSync(join(out, "riposte.zip")));
  const manifest = readFileSync(join(out, "system.json"), "utf8");
  expect(strFromU8(zip["system.json"])).toBe(manifest);
  return { files: Object.keys(zip), manifest: JSON.parse(manifest) };
}

test("the zip has the system at its top, and no address is invented", () => {
  const { files, manifest } = release();
  expect(files).toEqual(["chunks/old.js", "packs/foes/000001.ldb", "riposte.js", "system.json"]);
  expect(manifest).toEqual(JSON.parse(BUILT["system.json"]));
});

test("a base address fills in the manifest and the download", () => {
  expect(release({ url: "https://example.org/v1/" }).manifest).toMatchObject({
    manifest: "https://example.org/v1/system.json",
    download: "https://example.org/v1/riposte.zip",
  });
  expect(release({ url: "https://example.org/v1", latest: "https://example.org/new" }).manifest).toMatchObject({
    manifest: "https://example.org/new/system.json",
    download: "https://example.org/v1/riposte.zip",
  });
  expect(() => release({ url: "example.org" })).toThrow("https://");
});

test("the lockfile names no registry", () => {
  expect(readFileSync(join(ROOT, "package-lock.json"), "utf8")).not.toContain('"resolved"');
});

test("set-up installs again only when node_modules does not match the lockfile", () => {
  const lock = (version, more = {}) => JSON.stringify({ packages: { "node_modules/a": { version }, ...more } });
  const wanted = { "package-lock.json": lock("2", { "": {}, "node_modules/mac": { version: "1", optional: true } }) };
  const present = (version) => ({
    "node_modules/.package-lock.json": lock(version),
    "node_modules/a/package.json": "",
  });
  expect(isInstalled(scratch({ ...wanted, ...present("2") }))).toBe(true);
  expect(isInstalled(scratch({ ...wanted, ...present("1") }))).toBe(false);
  expect(isInstalled(scratch({ ...wanted, "node_modules/.package-lock.json": lock("2") }))).toBe(false);
  expect(isInstalled(scratch(wanted))).toBe(false);
});
