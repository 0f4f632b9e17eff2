import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT: string = dirname(dirname(fileURLToPath(import.meta.url)));

/** Does a tool's work if its module is the one that was run, and reports a failure without a stack. */
export function whenRun(moduleUrl: string, work: () => Promise<void>): void {
  const script = process.argv[1];
  if (!script || !existsSync(script) || realpathSync(script) !== realpathSync(fileURLToPath(moduleUrl))) return;
  work().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  });
}
