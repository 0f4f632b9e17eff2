import { escapeHTML } from "../../shared/objects.ts";
import { cleanHTML, html } from "../dom.ts";
import { game } from "../state.ts";
import { checkOptions, strict } from "../strict.ts";

const list = document.body.appendChild(html('<ol id="notifications"></ol>'));
const LIFETIME = 5000;
const LOGS = { info: "info", success: "info", warning: "warn", error: "error" };

/** A message is HTML, which is sanitised but not escaped (T24). */
function notify(given, type = "info", options: any = {}) {
  checkOptions("A notification", options, "localize format permanent console escape clean");
  const { localize, format, permanent, escape = true, clean = true } = options;
  let message = given instanceof Error ? given.message : String(given);
  if (format) {
    const values = Object.entries(format).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
    message = game.i18n.format(message, Object.fromEntries(values));
  } else if (localize) message = game.i18n.localize(message);
  const element = html(`<li class="notification ${type}${permanent ? " permanent" : ""}"><p></p></li>`);
  element.firstChild.innerHTML = clean ? cleanHTML(message) : message;
  list.prepend(element);
  const remove = (): void => element.remove();
  if (permanent) element.addEventListener("click", remove);
  else setTimeout(remove, LIFETIME);
  if (options.console !== false) console[LOGS[type]](given instanceof Error ? given : element.textContent);
  return strict("notification", { type, message, element, remove });
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  remove: (notification) => notification.remove(),
  clear: () => list.replaceChildren(),
});
