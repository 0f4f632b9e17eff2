import { LIMITS } from "../limits.ts";

/** In valid JSON: a string, a bracket, or a bare value. Commas and colons say nothing more. */
const TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\]]|[\w.+-]+/g;

/**
 * Reads JSON into `Map`s, many times faster than YAML can be read. `JSON.parse` alone would drop repeated keys, and move
 * ids such as "1" to the front. Gives `undefined` for what is not JSON or has a fault: the YAML reader then says where.
 */
export function readJson(source: string): unknown {
  if (!/^\s*\{\s*"/.test(source)) return undefined;
  let size = 0;
  const next = (): string => TOKEN.exec(source)![0];

  function valueFrom(token: string, depth: number): unknown {
    if (++size > LIMITS.values || depth > LIMITS.depth) throw new RangeError("Over a limit");
    if (token === "[") {
      const list: unknown[] = [];
      for (let inner = next(); inner !== "]"; inner = next()) list.push(valueFrom(inner, depth + 1));
      return list;
    }
    if (token !== "{") return token[0] === '"' && !token.includes("\\") ? token.slice(1, -1) : JSON.parse(token);
    const map = new Map<unknown, unknown>();
    for (let inner = next(); inner !== "}"; inner = next()) {
      const key = valueFrom(inner, depth + 1);
      if (map.has(key) || key === "<<") throw new RangeError("Not a plain key");
      map.set(key, valueFrom(next(), depth + 1));
    }
    return map;
  }

  try {
    JSON.parse(source);
    TOKEN.lastIndex = 0;
    return valueFrom(next(), 0);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}
