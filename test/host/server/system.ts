import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Source } from "../shared/objects.ts";

export interface System {
  dir: string;
  manifest: Source;
  /** Each compendium pack's documents, by the pack's name. */
  packs: Record<string, Source[]>;
}

const MANIFEST_KEYS = `id title description version authors url manifest download license readme bugs changelog media
  flags compatibility esmodules styles languages packs packFolders documentTypes grid primaryTokenAttribute
  secondaryTokenAttribute initiative socket background`.split(/\s+/);
const PACK_TYPES = ["Actor", "Item", "RollTable", "JournalEntry", "Macro"];

export function readManifest(dir: string): Source {
  const file = join(dir, "system.json");
  if (!existsSync(file)) throw new Error(`There is no system.json in ${dir}. Build the system first.`);
  const manifest = JSON.parse(readFileSync(file, "utf8"));
  const faults = [
    ...Object.keys(manifest).flatMap((key) => (MANIFEST_KEYS.includes(key) ? [] : [`unknown key "${key}"`])),
    ...["id", "title", "version"].flatMap((key) => (manifest[key] ? [] : [`no "${key}"`])),
    ...Object.entries<Source>(manifest.documentTypes ?? {}).flatMap(([name, types]) =>
      "base" in types ? [`${name} lists the type "base"`] : [],
    ),
    ...(manifest.styles ?? []).flatMap((style: Source) => (style.src ? [] : ["a style is not {src, layer}"])),
    ...(manifest.packs ?? []).flatMap((pack: Source) => {
      if (!PACK_TYPES.includes(pack.type)) return [`pack "${pack.name}" has the unknown type "${pack.type}"`];
      if (["Actor", "Item"].includes(pack.type) && !pack.system) return [`pack "${pack.name}" names no system`];
      return existsSync(join(dir, pack.path ?? "", "CURRENT")) ? [] : [`pack "${pack.name}" is not a LevelDB folder`];
    }),
  ];
  if (faults.length > 0) throw new Error(`${file}: ${faults.join("; ")}.`);
  return manifest;
}

// LevelDB locks and rewrites a folder that it opens, so a copy is read.
async function readPack(path: string): Promise<Source[]> {
  const scratch = mkdtempSync(join(tmpdir(), "host-pack-"));
  const documents: Source[] = [];
  try {
    // The package ships no types, which a computed name keeps from the compiler.
    const { extractPack } = await import(String("@foundryvtt/foundryvtt-cli"));
    cpSync(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "out"), {
      transformEntry: (entry: Source) => {
        const json = JSON.stringify(entry, (key, value) => (key === "_key" ? undefined : value));
        if (!entry._key?.startsWith("!folders!")) documents.push(JSON.parse(json));
        return false;
      },
    });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return documents;
}

export async function loadSystem(dir: string): Promise<System> {
  const manifest = readManifest(dir);
  const packs: System["packs"] = {};
  for (const pack of manifest.packs ?? []) packs[pack.name] = await readPack(join(dir, pack.path));
  return { dir, manifest, packs };
}
