import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";

interface Manifest {
  esmodules?: string[];
  scripts?: string[];
  styles?: (string | { src: string })[];
}

/** What a file makes the browser fetch before it can be used. `import()` waits to be called, and is left out. */
function importsOf(file: string, source: string): string[] {
  if (file.endsWith(".css")) {
    return [...source.matchAll(/@import\s*(?:url\()?["']?([^"')\s;]+)/g)].map((match) => match[1]!);
  }
  return parseAst(source).body.flatMap((node) => ("source" in node && node.source ? [String(node.source.value)] : []));
}

/** The JavaScript and CSS that a built system loads at start-up. Each file is gzipped alone, as a server sends it. */
export function measureStart(dist: string): { files: string[]; startKiB: number; startGzipKiB: number } {
  const read = (file: string): Buffer => readFileSync(`${dist}/${file}`);
  const { esmodules = [], scripts = [], styles = [] } = JSON.parse(String(read("system.json"))) as Manifest;
  const files = new Set([
    ...esmodules,
    ...scripts,
    ...styles.map((style) => (typeof style === "string" ? style : style.src)),
  ]);
  let [plain, gzipped] = [0, 0];
  for (const file of files) {
    const bytes = read(file);
    plain += bytes.length;
    gzipped += gzipSync(bytes).length;
    for (const path of importsOf(file, String(bytes))) files.add(posix.join(posix.dirname(file), path));
  }
  return { files: [...files], startKiB: plain / 1024, startGzipKiB: gzipped / 1024 };
}
