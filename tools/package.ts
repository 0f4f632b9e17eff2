import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { zipSync } from "fflate";
import { filesIn } from "../src/cli/folders.ts";
import { buildSystem } from "./build.ts";
import { ROOT, whenRun } from "./project.ts";

export interface Addresses {
  /** The folder from which both files will be served. */
  url?: string;
  /** The folder that will always serve the newest manifest, if that is another: Foundry looks there for updates. */
  latest?: string;
}

/** A database's lock and its logs of what it did. Its data is in the numbered files. */
const LEFT_OUT = /^packs\/.*\/(LOCK|LOG|LOG\.old)$/;

function address(base: string, file: string): string {
  const url = URL.canParse(base) ? new URL(base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.search || url.hash) {
    throw new Error(`"${base}" is not the address of a folder: it must start with https:// and have no ? or #.`);
  }
  return `${url.href.replace(/\/+$/, "")}/${file}`;
}

/** Writes riposte.zip and system.json. The manifest inside the zip is the same as the one beside it. */
export function packageSystem(built: string, outDir: string, { url, latest }: Addresses = {}): void {
  if (latest !== undefined && url === undefined) throw new Error("--latest needs --url as well.");
  const manifest = JSON.parse(readFileSync(join(built, "system.json"), "utf8")) as Record<string, unknown>;
  if (url !== undefined) {
    manifest.manifest = address(latest ?? url, "system.json");
    manifest.download = address(url, "riposte.zip");
  }
  const manifestBytes = Buffer.from(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = filesIn(built).filter((file) => !LEFT_OUT.test(file));
  const entries = Object.fromEntries(files.map((file) => [file, readFileSync(join(built, file))]));
  mkdirSync(outDir, { recursive: true });
  writeFileSync(join(outDir, "riposte.zip"), zipSync({ ...entries, "system.json": manifestBytes }, { level: 9 }));
  writeFileSync(join(outDir, "system.json"), manifestBytes);
}

whenRun(import.meta.url, async () => {
  const options = { url: { type: "string" }, latest: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const [url, ...more] = [values.url ?? [], positionals].flat();
  if (more.length > 0) throw new Error("Give one base address: npm run package -- [--url] URL [--latest URL]");
  const outDir = join(ROOT, "release");
  packageSystem(await buildSystem(), outDir, { url, latest: values.latest });
  console.log(`Wrote riposte.zip and system.json in ${outDir}`);
});
