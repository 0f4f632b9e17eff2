import { spawnSync } from "node:child_process";
import { cpSync, lstatSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildCommand, replaceLinkToClone } from "../../tools/prepare.ts";
import { ROOT } from "../../tools/project.ts";
import { BUILT, put, scratch } from "./scratch.ts";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");

test("the packed command works outside the checkout, with nothing installed beside it", async () => {
  const about = JSON.parse(read(ROOT, "package.json"));
  expect(about.dependencies).toBeUndefined();

  // A small system stands in for the built one, and npm itself chooses what is packed.
  const source = scratch({ "package.json": JSON.stringify({ ...about, scripts: {} }), "release/riposte.zip": "" });
  put(join(source, "dist"), BUILT);
  for (const path of ["lang", ".gitignore"]) cpSync(join(ROOT, path), join(source, path), { recursive: true });
  await buildCommand(join(source, "release/cli"));
  const listing = spawnSync("npm pack --dry-run --json --offline", { cwd: source, shell: true, encoding: "utf8" });
  const files: string[] = JSON.parse(listing.stdout)[0].files.map(({ path }) => path);
  expect(files.filter((file) => /\.zip$|LOCK$/.test(file))).toEqual([]);
  const installed = scratch();
  for (const file of files) cpSync(join(source, file), join(installed, file));

  const bin = join(installed, about.bin.riposte);
  const cwd = scratch({ "imp.txt": "Imp: AC 14, HD 2, Dam 1d4", "foundry/Data/worlds/.keep": "" });
  const riposte = (...args: string[]) => {
    // Windows knows no #! line.
    const [program, ...first] = process.platform === "win32" ? [process.execPath, bin] : [bin];
    const { status, stdout, stderr } = spawnSync(program!, [...first, ...args], { cwd, encoding: "utf8" });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };

  expect(read(installed, "release/cli/NOTICES.md")).toMatch(/^## yaml /m);
  expect(JSON.parse(riposte("statblock", "imp.txt"))).toMatchObject([{ name: "Imp", fighter: { ac: 14 } }]);
  const [report] = riposte("fight", "--json", join(ROOT, "test/fights/basic-round-robin.yaml")).split("\n");
  expect(JSON.parse(report!).rounds).not.toHaveLength(0);
  riposte("install", "foundry");
  expect(read(cwd, "foundry/Data/systems/riposte/riposte.js")).toBe(BUILT["riposte.js"]);
});

test.each([
  ["npm's temporary clone", "git-cloneA1", "git-cloneA1", false],
  ["another clone", "git-cloneA1", "git-cloneB2", true],
  ["a checkout", "riposte", "riposte", true],
])("a global link to %s", (_, root, target, staysLinked) => {
  const prefix = scratch({ [`${root}/file`]: "", [`${target}/file`]: "kept", "lib/node_modules/.keep": "" });
  const place = join(prefix, "lib/node_modules/riposte");
  symlinkSync(`../../${target}`, place);
  replaceLinkToClone(join(prefix, root), prefix);
  expect(lstatSync(place).isSymbolicLink()).toBe(staysLinked);
  expect(read(prefix, target, "file")).toBe("kept");
});

test("the package and the system have one version", () => {
  expect(JSON.parse(read(ROOT, "package.json")).version).toBe(JSON.parse(read(ROOT, "system.json")).version);
});
