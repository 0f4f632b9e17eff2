import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startHost, type World } from "../test/host/index.ts";
import { readManifest } from "../test/host/server/system.ts";
import { buildSystem } from "./build.ts";
import { whenRun } from "./project.ts";

const DEFAULT_PORT = 30013;

function readPort(given: string | undefined): number {
  if (!given) return DEFAULT_PORT;
  if (!/^\d+$/.test(given) || Number(given) > 65535)
    throw new Error(`PORT must be a number up to 65535, not "${given}".`);
  return Number(given);
}

/** Another system would not know the demo's actors, so it gets an empty world. */
async function worldFor(systemDir: string): Promise<World> {
  if (readManifest(systemDir).id !== "riposte") return {};
  const { demoWorld } = await import("../test/demo/world.ts");
  return demoWorld();
}

async function start(): Promise<void> {
  const { values } = parseArgs({ options: { system: { type: "string" }, foundry: { type: "string", default: "13" } } });
  const generation = Number(values.foundry);
  if (generation !== 13 && generation !== 14) throw new Error(`--foundry takes 13 or 14, not "${values.foundry}".`);
  const port = readPort(process.env.PORT);
  // npm runs a script in the project's folder, and a path is meant from where it was typed.
  const systemDir = values.system ? resolve(process.env.INIT_CWD ?? ".", values.system) : await buildSystem();
  const host = await startHost({ systemDir, generation, port, world: await worldFor(systemDir) }).catch(
    (error: NodeJS.ErrnoException) => {
      throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another.`) : error;
    },
  );
  console.log(`A stand-in for Foundry ${generation} is serving ${systemDir}`);
  console.log(`Open ${host.url}/join and choose a user. For a second user, use a private window. Ctrl+C stops it.`);
}

whenRun(import.meta.url, start);
