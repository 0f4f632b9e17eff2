import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Report, Script } from "../scripts/types.ts";
import { ROOT } from "./english.ts";

/** Plays scripts in one browser, through the built system. */
export interface Table {
  play(script: Script, seed: number): Promise<Report>;
  close(): Promise<void>;
}

const DRIVER = join(ROOT, "test/table/driver.ts");

export function hasTable(): boolean {
  return existsSync(DRIVER);
}

/** The driver is test code, so it is loaded from its source and never bundled. */
export async function openTable(): Promise<Table> {
  (await import("tsx/esm/api")).register();
  const driver = (await import(/* @vite-ignore */ pathToFileURL(DRIVER).href)) as { openTable(): Promise<Table> };
  return driver.openTable();
}
