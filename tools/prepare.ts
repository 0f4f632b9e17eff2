// npm runs this before it packs the project, and when it installs it from git.
import { chmodSync, lstatSync, mkdirSync, readlinkSync, realpathSync, unlinkSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { buildSystem } from "./build.ts";
import { librariesNotice, noteLibraries } from "./notices.ts";
import { ROOT, whenRun } from "./project.ts";

/** Bundles the `riposte` command with its libraries and their licences, so that the package has no dependencies. */
export async function buildCommand(outDir: string): Promise<void> {
  const libraries = new Set<string>();
  const { build } = await import("vite");
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    plugins: [noteLibraries(libraries)],
    // Only `fight --table` loads tsx, and only in a checkout.
    ssr: { noExternal: true, external: ["tsx"] },
    build: {
      ssr: "src/cli/main.ts",
      outDir,
      emptyOutDir: true,
      target: "node20",
      rolldownOptions: {
        output: { entryFileNames: "riposte.js", postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : "") },
      },
    },
  });
  chmodSync(join(outDir, "riposte.js"), 0o755);
  writeFileSync(join(outDir, "NOTICES.md"), librariesNotice(libraries));
}

/**
 * `npm install --global GIT-URL` prepares a temporary clone with a second global install, which links the package's
 * place to that clone. npm then unpacks through the link and deletes the clone. An empty folder in its place mends that.
 */
export function replaceLinkToClone(clone: string, prefix: string): void {
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules/riposte");
  if (!basename(clone).startsWith("git-clone") || !lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink())
    return;
  if (resolve(realpathSync(dirname(place)), readlinkSync(place)) !== realpathSync(clone)) return;
  unlinkSync(place);
  mkdirSync(place);
}

whenRun(import.meta.url, async () => {
  // `npm ci` sets up a checkout, whose commands build what they need.
  if (process.env.npm_command === "ci") return;
  await buildSystem();
  await buildCommand(join(ROOT, "release/cli"));
  // This runs twice for a git install. The first time, which the last variable marks, npm is still using the link.
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isInner } = process.env;
  if (prefix && !isInner) replaceLinkToClone(ROOT, prefix);
});
