import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";

export function put(root: string, files: Record<string, string>) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  return root;
}

/** A folder of files that lasts for one test. */
export function scratch(files: Record<string, string> = {}) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "riposte-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  return put(root, files);
}

export const BUILT = {
  "system.json": JSON.stringify({ id: "riposte", packs: [{ path: "packs/foes" }] }),
  "riposte.js": "one",
  "chunks/old.js": "",
  "packs/foes/000001.ldb": "",
  "packs/foes/LOCK": "",
};
