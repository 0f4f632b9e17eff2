import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** The headless shell comes first, since it runs the tests in much less time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];
const MAC_APPS = ["Chromium", "Google Chrome", "Microsoft Edge"];
const WINDOWS_APPS = [
  "Chromium/Application/chrome.exe",
  "Google/Chrome/Application/chrome.exe",
  "Microsoft/Edge/Application/msedge.exe",
];

function candidates({ PATH = "", PROGRAMFILES, LOCALAPPDATA, ...env }: NodeJS.ProcessEnv): string[] {
  const windows = [PROGRAMFILES, env["PROGRAMFILES(X86)"], LOCALAPPDATA].filter((folder) => folder !== undefined);
  return [
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_APPS.flatMap((path) => windows.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ];
}

/** The browser named by CHROMIUM, or one on the PATH or in a usual place, or else Playwright's, installed now. */
export function findChromium(): string {
  const given = process.env.CHROMIUM;
  if (given && !existsSync(given)) throw new Error(`CHROMIUM names ${given}, which does not exist.`);
  const found = given || candidates(process.env).find((path) => existsSync(path));
  if (found) return found;
  console.error("No Chromium was found, so Playwright's is being installed…");
  const cli = createRequire(import.meta.url).resolve("@playwright/test/cli");
  spawnSync(process.execPath, [cli, "install", "chromium", "--no-shell"], { stdio: ["ignore", 2, 2] });
  if (existsSync(chromium.executablePath())) return chromium.executablePath();
  throw new Error(
    "Chromium could not be installed. Install it yourself, or set CHROMIUM to the path of a Chrome or Chromium.",
  );
}
