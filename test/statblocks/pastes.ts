function wrap(text: string, width: number): string {
  return text.replace(new RegExp(`(?![^\\n]{0,${width}}$)([^\\n]{1,${width}})[ \\t]`, "gm"), "$1\n");
}

/** What copying does to a text. None of it should change what is read. */
export const PASTES: Record<string, (text: string) => string> = {
  "as it is": (text) => text,
  "upper case": (text) => text.toUpperCase(),
  "lower case": (text) => text.toLowerCase(),
  "Windows line ends": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "blank lines between": (text) => text.replaceAll("\n", "\n\n"),
  "tabs lost": (text) => text.replaceAll("\t", " "),
  "a cell on each line": (text) => text.replaceAll("\t", "\n"),
  "tabs for colons": (text) => text.replace(/^([^:\n]{1,20}): /gm, "$1\t"),
  "doubled spaces": (text) => text.replaceAll(" ", "  "),
  "hard spaces": (text) => text.replaceAll(" ", "\u00a0"),
  "broken at 38": (text) => wrap(text.replaceAll("\t", " "), 38),
  "broken at 60": (text) => wrap(text.replaceAll("\t", " "), 60),
  "ligatures and dashes": (text) =>
    text
      .replaceAll("fi", "ﬁ")
      .replaceAll("fl", "ﬂ")
      .replace(/(?<=\d)-/g, "–")
      .replace(/(?<= )-(?=\d)/g, "−"),
  "bold labels in a list": (text) => text.replace(/^([^:\n|*]{1,20}):/gm, "- **$1:**"),
  quoted: (text) => text.replace(/^/gm, "> "),
  "table borders": (text) =>
    text
      .replace(/^([^:\n|*]{1,20}): ([^;\n]*)$/gm, "$1\t$2")
      .replace(/^.*\t.*$/gm, (row) => `│ ${row.replaceAll("\t", " │ ")} │\n├───┼───┤`),
  "title and prose": (text) =>
    `CHAPTER 9: BEASTS\n\nThe damage that these do is feared, and 2 in 6 have armor.\n\n${text}\n\nIts chief has AC 3 and 40 hit points.\n\n112\n`,
};
