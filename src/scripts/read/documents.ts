import { isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseAllDocuments } from "yaml";
import { type Text, text } from "../../engine/text.ts";
import { located, ScriptFault } from "../fault.ts";
import { LIMITS } from "../limits.ts";
import type { Path } from "../types.ts";

/** One YAML document. Its maps are `Map`s, since an object would reorder ids such as `1` and mistake `__proto__`. */
export interface Document {
  file: string;
  value: unknown;
  lineOf(path: Path): number;
}

type Fail = (node: unknown, why: Text) => never;

/**
 * Turns nodes into values. The library's own conversion looks through the whole document for each alias, and its check
 * for repeated keys through the whole map for each key, so a large script would take minutes to be refused.
 */
function valueOf(root: unknown, fail: Fail): unknown {
  const anchors = new Map<string, { value: unknown; size: number }>();
  let size = 0;

  function mapOf(pairs: { key: unknown; value: unknown }[], depth: number): Map<unknown, unknown> {
    const map = new Map<unknown, unknown>();
    const own = new Set<unknown>();
    for (const pair of pairs) {
      const [key, value] = [convert(pair.key, depth), convert(pair.value, depth)];
      if (own.has(key)) fail(pair.key, text("script.repeatedKey", { key: String(key) }));
      own.add(key);
      if (key !== "<<") map.set(key, value);
      for (const merged of key === "<<" ? [value].flat() : []) {
        if (!(merged instanceof Map)) fail(pair.key, text("script.merge"));
        for (const [name, inner] of merged) if (!map.has(name)) map.set(name, inner);
      }
    }
    return map;
  }

  function convert(node: unknown, depth: number): unknown {
    const before = size;
    const anchored = isAlias(node) ? anchors.get(node.source) : undefined;
    if (isAlias(node) && !anchored) fail(node, text("script.alias", { name: node.source }));
    size += anchored?.size ?? 1;
    if (size > LIMITS.values) fail(node, text("script.tooManyValues", { limit: LIMITS.values }));
    if (depth > LIMITS.depth) fail(node, text("script.tooDeep", { limit: LIMITS.depth }));
    if (anchored) return anchored.value;
    let value: unknown = isScalar(node) ? node.value : null;
    if (isMap(node)) value = mapOf(node.items, depth + 1);
    if (isSeq(node)) value = node.items.map((item) => convert(item, depth + 1));
    if (isNode(node) && node.anchor) anchors.set(node.anchor, { value, size: size - before });
    return value;
  }

  return convert(root, 0);
}

/** The node at the end of a path, or the last one on the way that exists. A map's entry is placed at its key. */
function nodeAt(root: unknown, path: Path): unknown {
  let [node, found] = [root, root];
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    node = isSeq(node) && typeof step === "number" ? node.items[step] : pair?.value;
    found = pair?.key ?? node ?? found;
  }
  return found;
}

function checkLengths(source: string, file: string): void {
  let line = 1;
  for (const part of source.split(/^(?=---(?:\s|$))/m)) {
    if (part.length > LIMITS.scriptCharacters) {
      throw new ScriptFault(located(file, line, [], text("script.tooLong", { limit: LIMITS.scriptCharacters })));
    }
    line += part.split("\n").length - 1;
  }
}

/** The documents of a YAML or JSON file, without the empty ones. */
export function readDocuments(typed: string, file: string): Document[] {
  const source = typed.replace(/^\ufeff/gm, "").replace(/\r\n?/g, "\n");
  checkLengths(source, file);
  const lineCounter = new LineCounter();
  const lineAt = (node: unknown): number => lineCounter.linePos((node as Node | null)?.range?.[0] ?? 0).line;
  const fail: Fail = (node, why) => {
    throw new ScriptFault(located(file, lineAt(node), [], why));
  };
  const options = {
    lineCounter,
    stringKeys: true,
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: "silent",
  } as const;
  return parseAllDocuments(source, options).flatMap(({ contents, errors }) => {
    for (const { pos, message } of errors) fail({ range: pos }, text("script.syntax", { message }));
    const value = valueOf(contents, fail);
    return value === null ? [] : [{ file, value, lineOf: (path: Path) => lineAt(nodeAt(contents, path)) }];
  });
}
