import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base, expect, type Page } from "@playwright/test";
import { type Host, startHost } from "../../host/index.ts";
import { login } from "../support/login.ts";
import { Watch } from "../support/watch.ts";
import { PACKS, WORLD } from "./world.ts";

async function buildProbe(folder: string): Promise<string> {
  const system = join(folder, "system");
  cpSync(fileURLToPath(new URL("probe", import.meta.url)), system, { recursive: true });
  for (const [name, collection, source] of PACKS) {
    const keyed = structuredClone({ ...source, _key: `!${collection}!${String(source._id)}` });
    for (const inner of ["items", "pages", "results"]) {
      for (const child of keyed[inner] ?? []) child._key = `!${collection}.${inner}!${String(source._id)}.${child._id}`;
    }
    mkdirSync(join(folder, name));
    writeFileSync(join(folder, name, "one.json"), JSON.stringify(keyed));
    await compilePack(join(folder, name), join(system, "packs", name));
  }
  return system;
}

interface Shared {
  generation: 13 | 14;
  systemDir: string;
  host: Host;
  watch: Watch;
  gm: Page;
  player: Page;
}

/** One host, under a route prefix, and two pages serve every test of a worker. Each test tidies up after itself. */
export const test = base.extend<{ watched: void }, Shared>({
  generation: [13, { option: true, scope: "worker" }],
  systemDir: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "probe-"));
      await use(await buildProbe(folder));
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  host: [
    async ({ systemDir, generation }, use) => {
      const host = await startHost({ systemDir, generation, prefix: "vtt", world: WORLD });
      await use(host);
      await host.close();
    },
    { scope: "worker" },
  ],
  // oxlint-disable-next-line no-empty-pattern -- As above.
  watch: [({}, use) => use(new Watch()), { scope: "worker" }],
  gm: [
    async ({ browser, host, watch }, use) => use(await login(browser, host.url, "Gamemaster", { watch })),
    { scope: "worker" },
  ],
  player: [
    async ({ browser, host, watch }, use) => use(await login(browser, host.url, "Player 1", { watch })),
    { scope: "worker" },
  ],
  watched: [
    async ({ watch, host }, use) => {
      await use();
      host.clearFaults();
      await watch.check();
    },
    { auto: true },
  ],
});

/** Expects that the watch has seen each of these problems, and no other. */
export async function reported(watch: Watch, ...patterns: RegExp[]): Promise<void> {
  const problems = await watch.take();
  for (const pattern of patterns) expect(problems).toContainEqual(expect.stringMatching(pattern));
  expect(problems.filter((problem) => !patterns.some((pattern) => pattern.test(problem)))).toEqual([]);
}

/** Gives what the probe system has noted on a page since the last call. */
export const noted = (page: Page): Promise<unknown[]> => page.evaluate("probe.log.splice(0)");

/** Waits until a page has heard everything that the server has sent it, by making a write of its own. */
export const caughtUp = (page: Page): Promise<void> =>
  page.evaluate("game.user.setFlag('probe', 'tick', foundry.utils.randomID()).then(() => {})");

/** Makes an actor with default data, known to the GM's page as `hero`, and clears the probe's notes. */
export const newHero = (gm: Page, data = {}): Promise<string> =>
  gm.evaluate(async (more) => {
    globalThis.hero = await Actor.implementation.create({ name: "Hero", type: "hero", ...more });
    probe.log.length = 0;
    return hero.id;
  }, data);
