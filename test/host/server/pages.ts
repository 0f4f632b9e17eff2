import { escapeHTML, type Source } from "../shared/objects.ts";

/** The user control of the join page: `select[name=userid]`, `input[name=username]` or `select[name=userId]`. */
export type JoinForm = "userid" | "username" | "userId";

const LAYERS = "reset, variables, elements, blocks, applications, compatibility, layouts, system, modules, exceptions";
const inline = (value: unknown): string => JSON.stringify(value).replaceAll("<", "\\u003c");

function page(title: string, styles: string[], head: string, body: string): string {
  return `<!doctype html><html lang="en"><head><meta charset="utf-8"><title>${escapeHTML(title)}</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<style>@layer ${LAYERS};
@import "fonts/fontawesome/css/all.min.css" layer(variables);
@import "css/elements.css" layer(elements);
@import "css/applications.css" layer(applications);
@import "css/layout.css" layer(layouts);
${styles.join("\n")}</style>${head}</head>${body}</html>`;
}

export function gamePage(manifest: Source, boot: Source): string {
  const path = (file: string): string => escapeHTML(`systems/${manifest.id}/${file}`);
  const styles = (manifest.styles ?? []).map(
    ({ src, layer = "system" }: Source) => `@import "${path(src)}"${layer ? ` layer(${layer})` : ""};`,
  );
  const modules = (manifest.esmodules ?? []).map(
    (file: string) => `<script type="module" src="${path(file)}"></script>`,
  );
  const head = `<script type="application/json" id="boot">${inline({ ...boot, manifest })}</script>
<script defer src="scripts/host.js"></script>${modules.join("")}`;
  return page(manifest.title, styles, head, `<body class="vtt game system-${escapeHTML(manifest.id)}"></body>`);
}

export function joinPage(title: string, form: JoinForm, users: Source[], online: string[]): string {
  const options = users.map(
    ({ _id, name }) => `<option value="${_id}"${online.includes(_id) ? " disabled" : ""}>${escapeHTML(name)}</option>`,
  );
  const control =
    form === "username"
      ? `<input id="join-username" name="username" type="text" list="users" required><datalist id="users">${users
          .map(({ name }) => `<option>${escapeHTML(name)}</option>`)
          .join("")}</datalist>`
      : `<select name="${form}" required><option value=""></option>${options.join("")}</select>`;
  const markup = `<form id="join-game-form" class="application standard-form"><h1>${escapeHTML(title)}</h1>
<p class="hint">A stand-in for Foundry VTT, for development. No user has a password.</p>
<label>User ${control}</label><label>Password <input name="password" type="password" autocomplete="off"></label>
<button name="join" type="submit">Join Game Session</button><p role="alert"></p></form>`;
  const script = `setTimeout(() => {
  document.querySelector("main").innerHTML = ${inline(markup)};
  const form = document.forms[0];
  form.onsubmit = async (event) => {
    event.preventDefault();
    const reply = await fetch("join", { method: "POST", body: new URLSearchParams(new FormData(form)) });
    const { error } = await reply.json();
    if (error) form.querySelector("[role=alert]").textContent = error;
    else location.href = "game";
  };
});`;
  return page(title, [], "", `<body class="auth join theme-dark"><main></main><script>${script}</script></body>`);
}

/** Stands in for Foundry's own `icons/svg/` pictures, which are licensed. */
export function icon(name: string): string {
  const figure = '<circle cx="32" cy="23" r="12"/><path d="M9 60c1-15 10-22 23-22s22 7 23 22z"/>';
  const letter = `<circle cx="32" cy="32" r="27" fill="none" stroke="#ddd" stroke-width="4"/><text x="32" y="43"
font-size="30" font-family="sans-serif" text-anchor="middle">${name.slice(0, 1).toUpperCase()}</text>`;
  const shape = name === "mystery-man" ? figure : letter;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" fill="#ddd">${shape}</svg>`;
}
