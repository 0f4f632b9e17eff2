import { html } from "../dom.ts";
import { game, is14 } from "../state.ts";
import { background, checkOptions, refuse } from "../strict.ts";

const KEYS = is14 ? "label icon visible onClick group classes" : "name icon condition callback group classes";

/** One of the host's own entries, in the running version's shape. */
export const menuEntry = (label: string, icon: string, visible, act) =>
  is14
    ? { label, icon: `fa-solid fa-${icon}`, visible, onClick: (_event, target) => act(target) }
    : { name: label, icon: `<i class="fa-solid fa-${icon}"></i>`, condition: visible, callback: act };

const closeMenu = (): void => document.querySelector("#context-menu")?.remove();
addEventListener("click", closeMenu);

function item(entry, target: HTMLElement): HTMLElement {
  const icon = is14 ? `<i class="${entry.icon ?? ""}"></i>` : (entry.icon ?? "");
  const element = html(`<li class="context-item">${icon}<span></span></li>`);
  element.lastElementChild.textContent = game.i18n.localize(is14 ? entry.label : entry.name);
  element.addEventListener("click", (event) =>
    background(is14 ? entry.onClick(event, target) : entry.callback(target)),
  );
  return element;
}

export class ContextMenu {
  static implementation = ContextMenu;

  constructor(container: HTMLElement, selector: string, entries, { eventName = "contextmenu", jQuery = true } = {}) {
    if (jQuery && !is14) refuse("A ContextMenu without `jQuery: false` is deprecated.");
    for (const entry of entries) checkOptions("A menu entry", entry, KEYS);
    container.addEventListener(eventName, (event: any) => {
      const target = event.target.closest(selector);
      if (!target) return;
      event.preventDefault();
      event.stopPropagation();
      closeMenu();
      const shown = entries.filter((entry) => {
        const test = (is14 ? entry.visible : entry.condition) ?? true;
        return typeof test === "function" ? test(target) : test;
      });
      if (shown.length === 0) return;
      const menu = document.body.appendChild(html('<nav id="context-menu"><menu class="context-items"></menu></nav>'));
      menu.firstChild.append(...shown.map((entry) => item(entry, target)));
      menu.style.left = `${Math.min(event.clientX, innerWidth - menu.offsetWidth)}px`;
      menu.style.top = `${Math.min(event.clientY, innerHeight - menu.offsetHeight)}px`;
    });
  }
}
