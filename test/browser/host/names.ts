import Handlebars from "handlebars";
import { parseSync } from "vite";

const GLOBALS = ["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks"];
/** What follows one of these is a method of an array. */
const ARRAYS = /(\.(contents|controlled|placeables))\..*/;
const WRAPPERS = ["ChainExpression", "TSNonNullExpression", "TSAsExpression", "ParenthesizedExpression"];

function* nodesIn(value) {
  if (typeof value !== "object" || value === null) return;
  if ("type" in value) yield value;
  for (const child of Object.values(value)) yield* nodesIn(child);
}

/**
 * What a file takes from Foundry: each path from a global, each hook and each override. The members of documents are
 * not listed: the stand-in throws on any that it does not have.
 */
export function namesInCode(code: string): string[] {
  const nodes = [...nodesIn(parseSync("file.ts", code).program)];
  const known = new Map(GLOBALS.map((name) => [name, name]));
  const pathOf = (node): string | undefined => {
    if (WRAPPERS.includes(node?.type)) return pathOf(node.expression);
    if (node?.type !== "MemberExpression") return node?.type === "Identifier" ? known.get(node.name) : undefined;
    const owner = pathOf(node.object);
    return owner && (node.computed ? owner : `${owner}.${node.property.name}`);
  };
  const names: string[] = [];
  for (const { type, id, init } of nodes) {
    const owner = type === "VariableDeclarator" && id.type === "ObjectPattern" && pathOf(init);
    for (const { key, value } of owner ? id.properties : []) known.set(value.name, `${owner}.${key.name}`);
  }
  for (const node of nodes) {
    if (node.type === "MemberExpression") names.push(pathOf(node)?.replace(ARRAYS, "$1") ?? "");
    if (node.type === "CallExpression" && pathOf(node.callee)?.startsWith("Hooks.")) {
      names.push(...hooksIn(node.arguments[0], nodes).map((hook) => `hook ${hook}`));
    }
    const base = node.superClass && [...nodesIn(node.superClass)].some(pathOf);
    for (const { key, override } of node.superClass ? node.body.body : []) {
      if (/^_|^DEFAULT_OPTIONS$|^PARTS$/.test(key?.name) || (base && override)) names.push(`override ${key.name}`);
    }
  }
  return [...names, ...known.values()].filter((name) => name && !GLOBALS.includes(name));
}

/** A hook is named in the call, or else in a constant list in the same file. */
function hooksIn(name, nodes): string[] {
  if (name.type === "Literal") return [name.value];
  const lists = nodes.filter(({ type, expression }) => type === "TSAsExpression" && expression.elements);
  return lists.flatMap(({ expression }) => expression.elements.flatMap(({ value }) => value ?? []));
}

/** The helpers that a template calls, besides Handlebars' own. */
export function namesInTemplate(markup: string): string[] {
  const calls = [...nodesIn(Handlebars.parse(markup))].filter(({ path, params }) => path && params.length > 0);
  const helpers = calls.filter(({ type, path }) => type !== "DecoratorBlock" && !Handlebars.helpers[path.original]);
  return helpers.map(({ path }) => `helper ${path.original}`);
}

/** Sorted, once each, and without a path that is only the start of another. */
export function listOf(names: string[]): string[] {
  const all = [...new Set(names)].toSorted();
  return all.filter((name) => !name.startsWith("hook riposte.") && !all.some((other) => other.startsWith(`${name}.`)));
}
