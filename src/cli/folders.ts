import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** The files at or below a path of `root`, sorted, relative to `root` and with forward slashes. */
export function filesIn(root: string, path = ""): string[] {
  const found = statSync(join(root, path), { throwIfNoEntry: false });
  if (!found) return [];
  if (!found.isDirectory()) return [path];
  const names = readdirSync(join(root, path)).sort();
  return names.flatMap((name) => filesIn(root, path ? `${path}/${name}` : name));
}

export function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}
