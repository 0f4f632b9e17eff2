import { install } from "../src/cli/install.ts";
import { buildSystem } from "./build.ts";
import { whenRun } from "./project.ts";

whenRun(import.meta.url, async () => {
  const args = process.argv.slice(2);
  if (args.length === 1) await buildSystem();
  // npm runs scripts in the checkout, but a relative path is meant from where it was typed.
  process.chdir(process.env.INIT_CWD ?? ".");
  process.exitCode = await install(args);
});
