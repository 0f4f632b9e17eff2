import { afterEach, expect, test, vi } from "vitest";
import { fightCommand } from "../../src/cli/fight.ts";

const FILES = ["test/fights/skirmish-round-robin.yaml", "test/fights/skirmish-strike-rank.yaml"];
const { isTTY } = process.stderr;

afterEach(() => {
  vi.restoreAllMocks();
  process.stderr.isTTY = isTTY;
});

async function fight(args, terminal = false) {
  const [out, errors, drawn] = [[], [], []];
  process.stderr.isTTY = terminal;
  vi.spyOn(console, "log").mockImplementation((line) => out.push(line));
  vi.spyOn(console, "error").mockImplementation((line) => errors.push(line));
  vi.spyOn(process.stderr, "write").mockImplementation((chunk) => drawn.push(chunk) > 0);
  return { code: await fightCommand(args), out, errors: errors.join("\n"), drawn: drawn.join("") };
}

test("--json prints one line a script, with the public keys", async () => {
  const { code, out, drawn } = await fight(["--runs", "6", "--json", ...FILES]);
  expect([code, out.length, drawn]).toEqual([0, 2, ""]);
  const report = JSON.parse(out[0]);
  const share = expect.any(Number);
  expect(Object.keys(report)).toEqual(["name", "runs", "wins", "draws", "rounds", "fighters"]);
  expect(report).toMatchObject({ runs: 6, wins: { party: share, foes: share }, draws: share, rounds: share });
  expect(Object.values(report.fighters)).toEqual(Array(10).fill({ down: share, dead: share }));
});

test("the seed alone decides the output, and a terminal also gets a bar", async () => {
  const args = (seed) => ["--runs", "6", "--seed", seed, FILES[0]];
  const [plain, terminal, other] = [await fight(args("3")), await fight(args("3"), true), await fight(args("4"))];
  expect(terminal.out).toEqual(plain.out);
  expect(other.out).not.toEqual(plain.out);
  expect(terminal.drawn).toMatch(/░ 0 of 6/);
  expect(plain.out[0]).toMatch(/party wins +[█░]{30} +\d+\.\d% ± \d/);
  expect(plain.out[0]).toContain("within reach of everyone");
});

test.each([
  [["--runs", "0", FILES[0]], "--runs needs a whole number"],
  [["--runs", "1.5", FILES[0]], 'has "1.5"'],
  [["--runs", "5", "--seed", "x", FILES[0]], "--seed needs"],
  [["--runs", "5"], "at least one fight script"],
  [["--runs", "5", "package.json"], "package.json"],
  [["--runs", "5", "missing.yaml"], "missing.yaml"],
])("%j exits with 2 and says why", async (args, why) => {
  expect(await fight(args)).toMatchObject({ code: 2, out: [], errors: expect.stringContaining(why) });
});
