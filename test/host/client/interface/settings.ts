import { escapeHTML } from "../../shared/objects.ts";
import { ApplicationV2, drawn } from "../applications/application.ts";
import { DataField, BooleanField, NumberField } from "../data/fields.ts";
import { boot, game } from "../state.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const say = (key = ""): string => escapeHTML(game.i18n.localize(key));
const button = (action: string, label: string, key = ""): string =>
  `<button type="button" data-action="${action}" data-key="${key}">${label}</button>`;
const row = (id: string, { name, hint }, control: string): string =>
  `<div class="form-group"><label for="settings-config-${id}">${say(name)}</label><div class="form-fields">${control}</div>
    <p class="hint">${say(hint)}</p></div>`;

function control({ id, namespace, key, type, choices: given }): string {
  const value = game.settings.get(namespace, key);
  const choices = given ?? (type instanceof DataField ? type.choices : undefined);
  const numeric = type === Number || type instanceof NumberField;
  const named = `id="settings-config-${id}" name="${id}"${numeric ? ' data-dtype="Number"' : ""}`;
  if (type === Boolean || type instanceof BooleanField)
    return `<input type="checkbox" ${named}${value ? " checked" : ""}>`;
  if (!choices)
    return `<input type="${numeric ? "number" : "text"}" step="any" ${named} value="${escapeHTML(value ?? "")}">`;
  const options = Object.entries<string>(choices).map(
    ([each, label]) =>
      `<option value="${escapeHTML(each)}"${each === String(value) ? " selected" : ""}>${say(label)}</option>`,
  );
  return `<select ${named}>${options.join("")}</select>`;
}

class SettingsConfig extends drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    id: "settings-config",
    tag: "form",
    window: { title: "Game Settings", resizable: true, contentClasses: ["standard-form"] },
    position: { width: 640 },
    actions: { openSubmenu: (_event, { dataset }) => new (game.settings.menus.get(dataset.key).type)().render(true) },
    form: {
      closeOnSubmit: true,
      async handler(_event, _form, { object }) {
        for (const [id, value] of Object.entries(object)) {
          const { namespace, key } = game.settings.settings.get(id);
          if (value !== game.settings.get(namespace, key)) await game.settings.set(namespace, key, value);
        }
      },
    },
  };

  async _renderHTML() {
    const { isGM } = game.user;
    const menus = [...game.settings.menus]
      .filter(([, menu]) => isGM || !menu.restricted)
      .map(([id, menu]) => row(id, menu, button("openSubmenu", say(menu.label), id)));
    const settings = [...game.settings.settings.values()]
      .filter(({ config, scope }) => config && (isGM || scope !== "world"))
      .map((setting) => row(setting.id, setting, control(setting)));
    return `<div class="scrollable standard-form">${[...menus, ...settings].join("")}</div>
      <footer class="form-footer"><button type="submit">Save Changes</button></footer>`;
  }
}

export class Settings extends drawn(AbstractSidebarTab) {
  static tabName = "settings";
  static DEFAULT_OPTIONS = {
    actions: {
      openApp: () => new SettingsConfig().render(true),
      startTour: (_event, { dataset }) => game.tours.get(dataset.key).start(),
      switchTheme() {
        const applications = document.body.classList.contains("theme-dark") ? "light" : "dark";
        const { colorScheme } = game.settings.get("core", "uiConfig");
        return game.settings.set("core", "uiConfig", { colorScheme: { ...colorScheme, applications } });
      },
      logOut: () => location.assign("join"),
    },
  };

  async _renderHTML() {
    const tours = [...game.tours.entries()].map(([id, tour]) =>
      button("startTour", `Tour: ${escapeHTML(tour.title)}`, id),
    );
    return `<section class="info"><h4>Stand-in for Foundry VTT ${boot.generation}</h4>
      <p>${escapeHTML(boot.manifest.title)} ${escapeHTML(boot.manifest.version)}</p></section>
      <section class="settings">${button("openApp", "Game Settings")}${button("switchTheme", "Light or Dark Windows")}
      ${tours.join("")}${button("logOut", "Log Out")}</section>
      <p class="hint">Click a token to select it, and drag to move it. Point at one and press T to target it. Double-click
      for its sheet, and right-click for more. Right-click a sidebar tab to pop it out.</p>`;
  }
}
