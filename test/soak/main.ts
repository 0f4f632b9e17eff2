import { isDeepStrictEqual, parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { RULE_SETS } from "../../src/rules/index.ts";
import { buildSystem } from "../../tools/build.ts";
import { findChromium } from "../browser/support/chromium.ts";
import { Room } from "../browser/support/table.ts";
import { startHost } from "../host/index.ts";
import { soakFight } from "./soak.ts";

const RATE = 0.7;

const { values } = parseArgs({
  options: { faults: { type: "string", default: "100" }, seed: { type: "string", default: "1" } },
});
const [wanted, firstSeed] = [Number(values.faults), Number(values.seed)];
if (!Number.isInteger(wanted) || wanted < 1 || !Number.isInteger(firstSeed)) {
  console.error("Usage: npm run -s soak -- [--faults N] [--seed N], with whole numbers.");
  process.exit(2);
}

const world = { settings: { "riposte.ruleSet": "both" } };
const host = await startHost({ systemDir: await buildSystem(), generation: firstSeed % 2 ? 13 : 14, world });
const browser = await chromium.launch({ executablePath: findChromium() });
const room = new Room(browser, host.url);
let [faults, survived, fights, differed] = [0, 0, 0, 0];
try {
  for (let seed = firstSeed; faults < wanted; seed++, fights++) {
    const { id } = RULE_SETS[seed % RULE_SETS.length]!;
    const [expected] = (await soakFight(room, host, { rules: id, seed })).views;
    const outcome = await soakFight(room, host, { rules: id, seed, rate: RATE, most: wanted - faults });
    const problems = await room.watch.take();
    const same = problems.length === 0 && outcome.views.every((view) => isDeepStrictEqual(view, expected));
    faults += outcome.faults;
    if (same) survived += outcome.faults;
    else differed++;
    console.error(`${id}, seed ${seed}: ${outcome.faults} faults, ${same ? "the same" : "DIFFERENT"}`, ...problems);
  }
} finally {
  await browser.close();
  await host.close();
}
console.log(`${survived} faults survived in ${fights} fights; ${differed} fights differed.`);
process.exitCode = differed > 0 ? 1 : 0;
