import { LIMITS } from "../limits.ts";

const STRING = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;

/**
 * Reads JSON into `Map`s, many times faster than YAML can be read. Gives `undefined` for what is not JSON or has a
 * fault, and the YAML reader then says where.
 */
export function readJson(source: string): unknown {
  if (!/^\s*\{\s*"/.test(source)) return undefined;
  let [keys, size] = [0, 0];

  function convert(value: unknown, depth: number): unknown {
    if (++size > LIMITS.values || depth > LIMITS.depth) throw new RangeError("Over a limit");
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => convert(item, depth + 1));
    const map = new Map<string, unknown>();
    for (const [numbered, inner] of Object.entries(value)) {
      const key = numbered.slice(numbered.indexOf(" ") + 1);
      if (map.has(key) || key === "<<") throw new RangeError("Not a plain key");
      map.set(key, convert(inner, depth + 1));
    }
    return map;
  }

  try {
    // Each key is numbered, or `JSON.parse` would drop repeated ones and move ids such as "1" to the front.
    const numbered = source.replace(STRING, (string, colon) => (colon ? `"${keys++} ${string.slice(1)}` : string));
    return convert(JSON.parse(numbered), 0);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
