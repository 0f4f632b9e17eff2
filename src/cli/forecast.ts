import { setImmediate as breathe } from "node:timers/promises";
import { parseArgs } from "node:util";
import { type Text, text } from "../engine/text.ts";
import { Forecast, type ForecastResult, type Share } from "../forecast/forecast.ts";
import { DEFAULT_SEED } from "../scripts/dice.ts";
import { ScriptFault } from "../scripts/fault.ts";
import { LIMITS } from "../scripts/limits.ts";
import { fightOf } from "../scripts/play.ts";
import { readScripts } from "../scripts/read.ts";
import type { Script } from "../scripts/types.ts";
import { say } from "./english.ts";
import { FileFault, readText } from "./files.ts";

const OPTIONS = { json: { type: "boolean" }, seed: { type: "string" }, runs: { type: "string" } } as const;
const MOST_RUNS = 100_000_000;
const BAR_WIDTH = 30;
const REDRAW_MS = 100;
const CLEAR_LINE = "\r\u001b[K";

function bar(share: number): string {
  return "█".repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
}

/** The bar goes to standard error, so that it never gets into redirected output. */
async function runWithProgress(forecast: Forecast, runs: number): Promise<void> {
  if (!process.stderr.isTTY) return void forecast.run(runs);
  while (forecast.runs < runs) {
    const done = forecast.runs;
    process.stderr.write(CLEAR_LINE + say(text("forecastCli.progress", { bar: bar(done / runs), done, runs })));
    await breathe();
    for (const until = Date.now() + REDRAW_MS; forecast.runs < runs && Date.now() < until;) forecast.run(1);
  }
  process.stderr.write(CLEAR_LINE);
}

function asJson(name: string, { runs, wins, draws, rounds, fighters }: ForecastResult): string {
  return JSON.stringify({
    name,
    runs,
    wins: Object.fromEntries(wins.map(({ side, share }) => [side, share])),
    draws: draws.share,
    rounds: rounds.mean,
    fighters: Object.fromEntries(fighters.map(({ id, down, dead }) => [id, { down: down.share, dead: dead.share }])),
  });
}

function percent({ share, margin }: Share): string {
  const [shown, error] = [(share * 100).toFixed(1).padStart(5), (margin * 100).toFixed(1)];
  return say(text("forecastCli.share", { share: shown, margin: error }));
}

function columns(rows: string[][]): string[] {
  const widths = rows[0]!.map((_, i) => Math.max(...rows.map((row) => row[i]!.length)));
  return rows.map((row) => `  ${row.map((cell, i) => cell.padEnd(widths[i]!)).join("  ")}`.trimEnd());
}

function inWords(name: string, { runs, wins, draws, rounds, fighters }: ForecastResult): string {
  const end = (label: Text, share: Share): string[] => [say(label), bar(share.share), percent(share)];
  const heads = [text("forecastCli.fighter"), text("forecastCli.down"), text("forecastCli.dead")];
  return [
    say(text("forecastCli.title", { name, runs })),
    ...columns([
      ...wins.map((win) => end(text("forecastCli.wins", { side: win.side }), win)),
      end(text("forecastCli.draws"), draws),
    ]),
    `  ${say(text("forecastCli.rounds", { mean: rounds.mean.toFixed(2), margin: rounds.margin.toFixed(2) }))}`,
    "",
    ...columns([heads.map(say), ...fighters.map(({ id, down, dead }) => [id, percent(down), percent(dead)])]),
    "",
    say(text("forecastCli.assumes")),
    "",
  ].join("\n");
}

function misuse(why: Text): number {
  console.error(say(text("cli.seeHelp", { why })));
  return 2;
}

/** Gives nothing for a malformed file, after saying what is wrong with it. */
function scriptsIn(file: string): Script[] | undefined {
  try {
    return readScripts(readText(file, LIMITS.fileBytes), file);
  } catch (error) {
    if (!(error instanceof ScriptFault || error instanceof FileFault)) throw error;
    console.error(error instanceof ScriptFault ? say(error.words) : error.message);
    return undefined;
  }
}

/** `riposte fight --runs N`, which has already turned down unknown options. Gives the exit code. */
export async function forecastCommand(args: string[]): Promise<number> {
  const { values, positionals: files } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
  const { runs = "", seed = String(DEFAULT_SEED), json = false } = values;
  if (!/^\d+$/.test(runs) || Number(runs) < 1 || Number(runs) > MOST_RUNS) {
    return misuse(text("forecastCli.badRuns", { found: runs, limit: MOST_RUNS }));
  }
  if (!/^-?\d{1,15}$/.test(seed)) return misuse(text("cli.badSeed", { found: seed }));
  if (files.length === 0) return misuse(text("cli.noFiles"));

  const read = files.map(scriptsIn);
  for (const script of read.flatMap((scripts) => scripts ?? [])) {
    const forecast = new Forecast({ rules: script.rules, fight: fightOf(script), seed: Number(seed) });
    await runWithProgress(forecast, Number(runs));
    console.log((json ? asJson : inWords)(script.name, forecast.result()));
  }
  return read.includes(undefined) ? 2 : 0;
}
