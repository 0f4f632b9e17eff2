import { defineConfig } from "@playwright/test";
import { findChromium } from "./test/browser/support/chromium.ts";
import { VIEWPORT } from "./test/browser/support/login.ts";

/** A test file declares it as `generation: [13, { option: true, scope: "worker" }]`. */
export interface HostSettings {
  generation: 13 | 14;
}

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
  projects: [
    { name: "13", use: { generation: 13 } },
    { name: "14", use: { generation: 14 } },
  ],
});
