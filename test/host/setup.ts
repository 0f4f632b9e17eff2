import { buildSystem } from "../../tools/build.ts";
import { clientScript } from "./server/bundle.ts";

/** Runs once before the browser tests, so that no worker builds anything. */
export default async function setUp(): Promise<void> {
  await clientScript();
  await buildSystem();
}
