import type { Key, Label } from "./labels.ts";
import { isTitle, SENTENCE_END } from "./names.ts";
import { CHARACTERISTICS, type Sheet } from "./types.ts";

/** The labels of one stat block. */
export interface Block {
  rules: Sheet["rules"];
  labels: Label[];
}

const SCORES = new Set<Key>(CHARACTERISTICS);
/** A block has each of these once, so a second one belongs to the next creature. */
const ONCE = new Set<string>(["ac", "armorclass", "armourclass", "hd", "hitdice", "hitdie", "name"]);

function has(labels: Label[], ...keys: Key[]): boolean {
  return labels.some(({ key }) => keys.includes(key));
}

/** Whether two labels are near enough to be of one block, with no sentence between them. */
function follows(text: string, last: Label, label: Label): boolean {
  if (label.start - last.end > 400) return false;
  const gap = text.slice(last.end, label.start).trim();
  if (label.marked || gap.length <= 12) return true;
  if (SENTENCE_END.test(gap.slice(0, -1))) return false;
  return label.opensLine || /[;,]$/.test(gap) || !/\n\n|\n.*:/.test(gap);
}

/** How surely a new creature begins at a label. */
function breakBefore(text: string, last: Label, label: Label): number {
  if (label.key === "name") return 5;
  const lines = text.slice(last.end, label.start).split("\n");
  const lead = lines.at(-1)!;
  const between = lines.slice(1, -1);
  if (/\p{L}\)?\s?[:(]\s?$/u.test(lead) && (lines.length > 1 || SENTENCE_END.test(lead))) return 4;
  if (between.some((line) => isTitle(line))) return 4;
  if (between.length > 0) return between.includes("") ? 3 : 2;
  return lines.length > 1 ? 1 : 0;
}

/** Where the next creature begins, in a run whose last label repeats the one at `first`. */
function bestBreak(text: string, run: Label[], first: number): number {
  let best = { at: run.length - 1, score: -1 };
  for (let at = first + 1; at < run.length; at++) {
    const reopens = run[at]!.name === run[0]!.name ? 1.5 : 0;
    const score = breakBefore(text, run[at - 1]!, run[at]!) + reopens;
    if (score >= best.score) best = { at, score };
  }
  return best.at;
}

const LONGEST_RUN = 80;

function runsOf(text: string, labels: Label[]): Label[][] {
  const runs: Label[][] = [];
  for (const label of labels) {
    const run = runs.at(-1);
    if (!run || run.length >= LONGEST_RUN || !follows(text, run.at(-1)!, label)) {
      runs.push([label]);
      continue;
    }
    const first = ONCE.has(label.name) ? run.findIndex(({ key, name }) => key === label.key && ONCE.has(name)) : -1;
    run.push(label);
    if (first >= 0) runs.push(run.splice(bestBreak(text, run, first)));
  }
  return runs;
}

function isRoundRobin(text: string, run: Label[]): boolean {
  const attacks = has(run, "attacks", "damage");
  const [ac, dice] = [has(run, "ac"), has(run, "hd", "hp", "level")];
  const figures = run.some(({ key, end }) => /^(?:ac|hd|hp)$/.test(key) && /\d/.test(text.slice(end, end + 12)));
  if (!figures) return false;
  if (!ac || !dice) return (ac || has(run, "hd")) && attacks && new Set(run.map(({ key }) => key)).size >= 4;
  // "Their chief has AC 16 and HD 3" is a remark on another creature.
  const lead = text.slice(Math.max(0, run[0]!.start - 12), run[0]!.start);
  return attacks || !/\b(?:has|have|with|is|are|an?|of|to|at|and)\s$/i.test(lead);
}

function isStrikeRank(text: string, scores: Label[], next: Label | undefined): boolean {
  if (!has(scores, "siz", "pow")) return false;
  if (scores.length >= 4) return true;
  // A spirit has only two or three characteristics, and so has a sentence that mentions them.
  const [first] = scores as [Label];
  const opens = first.opensLine || /[:(]\s?$/.test(text.slice(Math.max(0, first.start - 2), first.start));
  if (!opens || scores.some(({ name }) => name.length > 3)) return false;
  if (scores.length === 1) return first.marked && !!next?.marked && has([next], "damage", "hp", "mp");
  return scores.every((label, i) => i === 0 || label.opensLine || label.start - scores[i - 1]!.end <= 14);
}

/** The place in `labels` of each set of d100 characteristics. */
function scoreSets(text: string, labels: Label[]): { from: number; to: number }[] {
  const sets: { from: number; to: number; scores: Label[] }[] = [];
  for (const [i, label] of labels.entries()) {
    if (!SCORES.has(label.key)) continue;
    const set = sets.at(-1);
    const last = set?.scores.at(-1);
    const gap = last && label.start - last.end < 200 ? text.slice(last.end, label.start) : undefined;
    // APP and CHA may both be given.
    const repeats = set?.scores.some(({ key, name }) => (key === "app" ? name === label.name : key === label.key));
    if (set && gap !== undefined && !repeats && (label.marked || !SENTENCE_END.test(gap.trim().slice(0, -1)))) {
      set.scores.push(label);
      set.to = i + 1;
    } else sets.push({ from: i, to: i + 1, scores: [label] });
  }
  return sets.filter(({ scores, to }) => isStrikeRank(text, scores, labels[to]));
}

/** Finds the stat blocks. A d100 block has prose among its parts, so it takes every label up to the next block. */
export function findBlocks(text: string, labels: Label[]): Block[] {
  const blocks: Block[] = [];
  const sets = scoreSets(text, labels);
  for (let i = -1; i < sets.length; i++) {
    const set = sets[i];
    const after = labels.slice(set?.to ?? 0, sets[i + 1]?.from);
    const runs = runsOf(text, after).filter((run) => isRoundRobin(text, run));
    if (set) {
      // The first run may begin with the last labels of this block.
      const [run] = runs;
      if (run) run.splice(0, openingOf(text, run));
      const end = run?.[0]?.start ?? Infinity;
      const own = [...labels.slice(set.from, set.to), ...after.filter(({ start }) => start < end)];
      blocks.push({ rules: "strike-rank", labels: own });
    }
    for (const run of runs) blocks.push({ rules: "round-robin", labels: run });
  }
  return blocks;
}

function openingOf(text: string, run: Label[]): number {
  const upTo = run.slice(0, run.findIndex(({ key }) => key === "ac" || key === "hd") + 1);
  const at = upTo.length > 1 ? bestBreak(text, upTo, 0) : 0;
  return at > 0 && breakBefore(text, run[at - 1]!, run[at]!) >= 3 ? at : 0;
}
