// Plain JavaScript with no dependencies: this runs on a fresh clone, before anything is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const HERE = fileURLToPath(import.meta.url);
const ROOT = dirname(dirname(HERE));

/** @param {string} path @returns {Record<string, {version?: string, optional?: boolean}>} */
function packagesIn(path) {
  return JSON.parse(readFileSync(path, "utf8")).packages;
}

/** Whether node_modules holds what the lockfile asks for. @param {string} root @returns {boolean} */
export function isInstalled(root = ROOT) {
  const wanted = packagesIn(join(root, "package-lock.json"));
  let present;
  try {
    // npm writes this record last, so an install that was cut short has none.
    present = packagesIn(join(root, "node_modules", ".package-lock.json"));
  } catch {
    return false;
  }
  return Object.entries(wanted).every(([path, { version, optional }]) => {
    if (path === "" || (optional && !present[path])) return true;
    return present[path]?.version === version && existsSync(join(root, path, "package.json"));
  });
}

/** Installs the project's packages unless they are there already. Writes nothing to standard output. */
export function ensureInstalled() {
  if (isInstalled()) return;
  console.error("Installing Riposte's packages (npm ci)…");
  // No package needs its install script, and skipping them skips our own `prepare`, which calls this.
  // The last two flags undo settings inherited from an outer `npm install --global` or `--dry-run`.
  const command = "npm ci --ignore-scripts --include=dev --include=optional --global=false --dry-run=false";
  // Through a shell, because npm is a .cmd file on Windows.
  const { status, error } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error(`npm ci failed (${error?.message ?? `exit code ${status}`}). Try it in ${ROOT}.`);
}

if (process.argv[1] && existsSync(process.argv[1]) && realpathSync(process.argv[1]) === realpathSync(HERE)) {
  try {
    ensureInstalled();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
