import { leadingLabel } from "./labels.ts";

/** Ligatures, fractions, and wide or mathematical letters. One at a time: normalising a whole text can be quadratic. */
const COMPATIBLE = /[\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}]/gu;
const FRACTION = /(\d?)([¼-¾⅓-⅞])/g;
const INVISIBLE = /[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|[^\P{Cc}\t\n]/gu;
const ENTITIES: Record<string, string> = { nbsp: " ", amp: "&", times: "×", ndash: "–", minus: "−", frac12: "½" };
const RULE = /^[\s\-–—=_~:+|@#*.\u2500-\u257f]+$/;

function withoutMarkup(line: string): string {
  return (
    line
      .replace(/^[ >]*(?:[-*+•▶►▪◆●·][ \t]+(?=[\p{L}*_#])|[•▶►▪◆●])?/u, "")
      .replace(/<\/?(?:b|i|em|strong|p|br) ?\/?>/gi, " ")
      .replace(/\[([^[\]]{1,80})\]\((?:http|[/#.])[^\s()]{0,200}\)/g, "$1")
      .replace(/\\(?=[*_[\]#|+().-])/g, "")
      .replace(/(?<=\d)\*(?=\d)/g, "×")
      // A raised figure marks a footnote, and must not join the number before it.
      .replace(/[*`†‡¹²³⁴-⁹]|(?<![\p{L}\d])_|_(?![\p{L}\d])/gu, "")
      .replace(/^ ?[|│┃║]/, "")
      .replace(/[|│┃║]|\.{4,}/g, "\t")
      .replace(/(?<=[\p{L})][.!?]) {2}(?=\p{Lu})/gu, " ")
      .replace(/[ \t]+/g, (gap) => gap.replaceAll(" ", "") || (gap.length > 1 ? "\t" : " "))
  );
}

/** The lines of a paste, without markup or odd characters. Tabs part the cells of a table, and `# ` opens a heading. */
export function cleanLines(pasted: string): string[] {
  const whole = pasted
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/&(nbsp|amp|times|ndash|minus|frac12);/g, (_, name: string) => ENTITIES[name]!)
    .replace(/\p{Zs}/gu, " ")
    .replace(/\u00ad\n/g, "")
    .replace(INVISIBLE, "")
    .replace(COMPATIBLE, (char) => char.normalize("NFKC"))
    .replace(FRACTION, (_, units: string, part: string) => `${units}${units && " "}${part.normalize("NFKC")}`)
    .replaceAll("⁄", "/")
    .replace(/(?<=\p{L}{2})[-‐] ?\n(?=\p{L})/gu, (hyphen, at: number, all: string) => {
      const rest = all.slice(at + hyphen.length, at + hyphen.length + 40);
      const sameCase = /^\p{Ll}|^\p{Lu}{2}/u.test(rest) && /\p{Ll}/u.test(rest[0]!) === /\p{Ll}/u.test(all[at - 1]!);
      return sameCase && !leadingLabel(rest) ? "" : hyphen;
    });
  return whole.split("\n").map((line) => {
    if (line.trim().length > 1 && RULE.test(line)) return "";
    const bare = withoutMarkup(line).replace(/^#{1,6}\s/, "# ");
    return bare.trim() ? bare.replace(/^ | $/g, "") : "";
  });
}

/** One text, in which no run of white space is longer than a blank line. */
export function joinLines(lines: string[]): string {
  return lines
    .map((line) => line.trim().replace(/\s{2,}/g, "\t"))
    .join("\n")
    .replace(/\n{3,}/g, "\n\n");
}

/** The same text with one kind of dash, quote and times sign. Every character keeps its place. */
export function plainMarks(text: string): string {
  return text
    .replace(/[\u2010-\u2015\u2212\ufe58\ufe63]/g, "-")
    .replace(/[‘’′´]/g, "'")
    .replace(/[“”″]/g, '"')
    .replace(/[×✕]/g, "x");
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
