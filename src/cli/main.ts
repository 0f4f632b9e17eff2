import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "../engine/text.ts";
import { ROOT, say } from "./english.ts";

/** Gives the exit code. Each command is loaded only when it is named. */
async function main([command, ...args]: string[]): Promise<number> {
  switch (command) {
    case "fight":
      return (await import("./fight.ts")).fightCommand(args);
    case "statblock":
      return (await import("./statblock.ts")).statblockCommand(args);
    case "install":
      if (!args.includes("--help") && !args.includes("-h")) return (await import("./install.ts")).install(args);
      console.log(say(text("cli.installUsage")));
      return 0;
    case "--version":
    case "-v":
      console.log((JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")) as { version: string }).version);
      return 0;
    case "--help":
    case "-h":
    case "help":
      console.log(say(text("cli.usage")));
      return 0;
    default:
      if (command !== undefined) console.error(say(text("cli.unknownCommand", { command })));
      console.error(say(text("cli.usage")));
      return 2;
  }
}

// A reader such as `head` may stop listening.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

process.exitCode = await main(process.argv.slice(2));
