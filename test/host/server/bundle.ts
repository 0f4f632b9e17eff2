import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const HOST_DIR = fileURLToPath(new URL("..", import.meta.url));
export const PROJECT_DIR = join(HOST_DIR, "../..");

function fingerprint(): string {
  const hash = createHash("sha1").update(readFileSync(join(PROJECT_DIR, "package.json")));
  for (const folder of ["client", "shared"]) {
    const names = readdirSync(join(HOST_DIR, folder), { recursive: true, encoding: "utf8" });
    for (const name of names.filter((file) => file.endsWith(".ts")).sort()) {
      hash.update(name).update(readFileSync(join(HOST_DIR, folder, name)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}

/** The client runtime as one script. The cache is named by its sources and renamed into place, so it needs no lock. */
export async function clientScript(): Promise<string> {
  const file = join(PROJECT_DIR, ".cache/host", `client-${fingerprint()}.js`);
  if (existsSync(file)) return readFileSync(file, "utf8");
  const { build } = await import("vite");
  const result = await build({
    configFile: false,
    root: HOST_DIR,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(HOST_DIR, "client/main.ts"), formats: ["iife"], name: "host" },
      rolldownOptions: { output: { keepNames: true, strict: true } },
    },
  });
  const built = Array.isArray(result) ? result[0] : result;
  if (!built || !("output" in built)) throw new Error("Vite produced no client runtime.");
  const draft = `${file}.${process.pid}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(draft, built.output[0].code);
  renameSync(draft, file);
  return built.output[0].code;
}
