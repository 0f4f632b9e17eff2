import { readdirSync, readFileSync } from "node:fs";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";
import { byId, type Source } from "../shared/operations.ts";
import { HOST_DIR, PROJECT_DIR } from "./bundle.ts";
import type { Hub } from "./hub.ts";
import { gamePage, icon, type JoinForm, joinPage } from "./pages.ts";
import type { System } from "./system.ts";

export interface Site {
  system: System;
  hub: Hub;
  script: string;
  generation: 13 | 14;
  joinForm: JoinForm;
  /** "" or "/prefix". */
  base: string;
}

const BUILDS = { 13: 347, 14: 365 };
const CORE_ICONS = `mystery-man item-bag skull blood sword shield daze sleep unconscious stoned net falling terror aura
  dice-target d20 d20-black d20-grey book combat hazard eye blind target clockwork poison fire regen degen`.split(
  /\s+/,
);
const TYPES: Record<string, string> = {
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".html": "text/html; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".woff2": "font/woff2",
};

// Cookies ignore ports, so two hosts on one machine need two names.
const cookieName = (request: IncomingMessage): string => `session${request.socket.localPort}`;

export function userOf(hub: Hub, request: IncomingMessage): Source | undefined {
  return byId(hub.world.users, new RegExp(`${cookieName(request)}=(\\w+)`).exec(request.headers.cookie ?? "")?.[1]);
}

/** Reads a file by its exact spelling, whatever the file system forgives. No listing holds "..". */
function readExact(root: string, path: string): Buffer | undefined {
  try {
    let file = root;
    for (const part of path.split("/")) {
      if (!readdirSync(file).includes(part)) return undefined;
      file = join(file, part);
    }
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function asset({ system, script }: Site, path: string): Buffer | string | undefined {
  if (path === "/scripts/host.js") return script;
  const pack = /^\/packs\/([\w-]+)\.json$/.exec(path)?.[1];
  if (pack) return JSON.stringify(system.packs[pack]);
  const picture = /^\/icons\/svg\/([\w-]+)\.svg$/.exec(path)?.[1];
  if (picture) return CORE_ICONS.includes(picture) ? icon(picture) : undefined;
  if (/^\/sounds\/(dice|lock|notify|drums)\.wav$/.test(path)) return "";
  const roots = {
    "/templates/": join(HOST_DIR, "templates"),
    [`/systems/${system.manifest.id}/`]: system.dir,
    "/css/": join(HOST_DIR, "styles"),
    "/fonts/fontawesome/": join(PROJECT_DIR, "node_modules/@fortawesome/fontawesome-free"),
  };
  const found = Object.entries(roots).find(([start]) => path.startsWith(start));
  return found && readExact(found[1], path.slice(found[0].length));
}

export async function respond(site: Site, request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { system, hub, base, generation, joinForm } = site;
  const { manifest } = system;
  const send = (type: string, body: Buffer | string, status = 200): void =>
    void response.writeHead(status, { "content-type": TYPES[type] ?? "text/plain; charset=utf-8" }).end(body);
  const redirect = (to: string): void => void response.writeHead(302, { location: base + to }).end();
  const full = decodeURIComponent((request.url ?? "/").split("?")[0] ?? "/");
  if (full === "/" || full === base || full === `${base}/`) return redirect("/join");
  const path = full.startsWith(`${base}/`) ? full.slice(base.length) : "";

  if (path === "/api/status") {
    const version = `${generation}.${BUILDS[generation]}`;
    const status = {
      active: true,
      version,
      world: "stand-in-test",
      system: manifest.id,
      systemVersion: manifest.version,
    };
    return send(".json", JSON.stringify(status));
  }
  if (path === "/join" && request.method === "POST") {
    const given = new URLSearchParams(await text(request)).get(joinForm);
    const user = hub.world.users.find((each: Source) => (joinForm === "username" ? each.name : each._id) === given);
    if (!user) return send(".json", JSON.stringify({ error: `There is no user "${given}".` }));
    response.setHeader("set-cookie", `${cookieName(request)}=${user._id}; Path=/; HttpOnly; SameSite=Strict`);
    return send(".json", "{}");
  }
  if (path === "/join") return send(".html", joinPage(manifest.title, joinForm, hub.world.users, hub.online));
  if (path === "/game") {
    if (!userOf(hub, request)) return redirect("/join");
    return send(".html", gamePage(manifest, { generation, build: BUILDS[generation], base }));
  }
  const body = asset(site, path);
  if (body === undefined) return send(".txt", `Not found: ${full}`, 404);
  if (path.startsWith("/fonts/")) response.setHeader("cache-control", "max-age=3600");
  send(extname(path), body);
}
