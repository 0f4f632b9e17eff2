// npm runs this before it packs the project, and when it installs it from git.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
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
  writeFileSync(join(outDir, "NOTICES.md"), librariesNotice(libraries));
}

whenRun(import.meta.url, async () => {
  // `npm ci` sets up a checkout, whose commands build what they need.
  if (process.env.npm_command === "ci") return;
  await buildSystem();
  await buildCommand(join(ROOT, "release/cli"));
});
