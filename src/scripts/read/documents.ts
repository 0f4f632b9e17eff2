import { isAlias, isMap, isNode, isScalar, isSeq, type Node, parseAllDocuments } from "yaml";
import { type Text, text } from "../../engine/text.ts";
import { located, ScriptFault } from "../fault.ts";
import { LIMITS } from "../limits.ts";
import type { Path } from "../types.ts";
import { readJson } from "./json.ts";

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

/** The text from one `---` to the next, and the line on which it starts. */
interface Part {
  file: string;
  source: string;
  line: number;
}

/** Mends what saving or pasting from a page adds: marks, line endings, a code fence, and no-break spaces as layout. */
function tidied(typed: string): string {
  return typed
    .replace(/^\ufeff/gm, "")
    .replace(/\r\n?/g, "\n")
    .replace(/^```\w* *$/gm, "")
    .replace(/(?:^|[:,{[])[ \u00a0]+/gm, (spaces) => spaces.replaceAll("\u00a0", " "));
}

function partsOf(typed: string, file: string): Part[] {
  const tidy = /[\ufeff\r`\u00a0]/.test(typed) ? tidied(typed) : typed;
  let line = 1;
  // A directive such as `%YAML 1.2` stays with the document after it.
  return tidy.split(/(?<=\n)(?=---(?:\s|$))(?<!^%.*\n)/m).map((source) => {
    const part = { file, source, line };
    line += source.split("\n").length - 1;
    return part;
  });
}

/** Characters. A refusal should not wait for a second parse of so many. */
const SLOW_TO_PARSE = 200_000;

const PARSING = { stringKeys: true, uniqueKeys: false, prettyErrors: false, logLevel: "silent" } as const;

function lineOfNode({ source, line }: Part, node: unknown): number {
  const offset = (node as Pick<Node, "range"> | null)?.range?.[0] ?? 0;
  return line + source.slice(0, offset).split("\n").length - 1;
}

/** Nodes take a hundred times the room of their text. Without `root`, the part is parsed when a line is asked for. */
function lineFinder(part: Part, index: number, root?: unknown): Document["lineOf"] {
  return (path) => {
    if (part.source.length > LIMITS.yamlCharacters || !part.source.trim().includes("\n")) return part.line;
    root ??= parseAllDocuments(part.source, PARSING)[index]?.contents;
    return lineOfNode(part, nodeAt(root, path));
  };
}

function documentsIn(part: Part, keepNodes: boolean): Document[] {
  const { file, source } = part;
  const json = readJson(source.replace(/^---\s/, ""));
  if (json !== undefined) return [{ file, value: json, lineOf: lineFinder(part, 0) }];
  const fail: Fail = (node, why) => {
    throw new ScriptFault(located(file, lineOfNode(part, node), [], why));
  };
  const limit = LIMITS.yamlCharacters;
  if (source.length > limit) fail(null, text("script.tooLong", { limit }));
  return parseAllDocuments(source, PARSING).map(({ contents, errors }, index) => {
    for (const { code, pos, message } of errors) {
      const deep = code === "RESOURCE_EXHAUSTION";
      fail({ range: pos }, deep ? text("script.tooDeep", { limit: LIMITS.depth }) : text("script.syntax", { message }));
    }
    return { file, value: valueOf(contents, fail), lineOf: lineFinder(part, index, keepNodes ? contents : undefined) };
  });
}

/** The documents of a YAML or JSON file, one at a time and without the empty ones. */
export function* readDocuments(typed: string, file: string): Generator<Document> {
  const parts = partsOf(typed, file);
  for (const part of parts) {
    const keepNodes = parts.length === 1 && part.source.length > SLOW_TO_PARSE;
    yield* documentsIn(part, keepNodes).filter(({ value }) => value !== null);
  }
}
