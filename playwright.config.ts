import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/browser/support/chromium.ts";
import { VIEWPORT } from "./test/browser/support/login.ts";

/** A test file declares it as `generation: [13, { option: true, scope: "worker" }]`. */
export interface HostSettings {
  generation: 13 | 14;
}

const GENERATIONS = [13, 14] as const;

async function generationAt(url: string): Promise<HostSettings["generation"]> {
  const status = fetch(`${url}/api/status`).then((reply) => reply.json() as Promise<{ version?: string }>);
  const { version = "" } = await status.catch(() => {
    throw new Error(`FOUNDRY_URL is ${url}, and no Foundry server answers there.`);
  });
  const generation = GENERATIONS.find((each) => each === Number.parseInt(version));
  if (!generation) throw new Error(`The server at ${url} gives its version as "${version}", and not 13 or 14.`);
  return generation;
}

const real = process.env.FOUNDRY_URL?.replace(/\/$/, "");
const generations = real ? [await generationAt(real)] : GENERATIONS;
/** A real server has one world for all the tests, and each of its pages draws a real canvas. */
const FOR_REAL = { workers: 1, timeout: 300_000, grepInvert: /@host/, testIgnore: "**/browser/host/**" };

export default defineConfig<object, HostSettings>({
  testDir: "test/browser",
  testMatch: "**/*.spec.ts",
  globalSetup: "./test/host/setup.ts",
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: { viewport: VIEWPORT, actionTimeout: 20_000, launchOptions: { executablePath: findChromium() } },
  projects: generations.map((generation) => ({ name: String(generation), use: { generation } })),
  ...(real && FOR_REAL),
});
