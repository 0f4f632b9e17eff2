import type { Wording } from "../engine/text.ts";

function flatten(words: unknown, key: string, into: Map<string, string>): void {
  if (typeof words === "string") into.set(key, words);
  if (typeof words !== "object" || words === null) return;
  for (const [name, inner] of Object.entries(words)) flatten(inner, key ? `${key}.${name}` : name, into);
}

/** Looks keys up in the contents of language files, as Foundry does. A key that none of them has is shown as it is. */
export function formatWith(files: unknown[]): Wording["format"] {
  const words = new Map<string, string>();
  for (const file of files) flatten(file, "", words);
  return (key, args) =>
    (words.get(`RIPOSTE.${key}`) ?? key).replace(/\{(\w+)\}/g, (blank, name: string) => args[name] ?? blank);
}
