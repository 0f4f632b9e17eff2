import { cleanHTML, html } from "../dom.ts";
import { game } from "../state.ts";
import { checkOptions, strict } from "../strict.ts";

const box = document.body.appendChild(html('<aside id="tooltip" role="tooltip" class="themed theme-dark"></aside>'));
const SELECTOR = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
let timer: ReturnType<typeof setTimeout>;
let owner: HTMLElement | null = null;

function deactivate(): void {
  clearTimeout(timer);
  owner = null;
  box.classList.remove("active");
}

/** `data-tooltip` is a key or HTML; only `data-tooltip-text` is safe for a name. */
function activate(element: HTMLElement, options: any = {}): void {
  checkOptions("A tooltip", options, "text html direction");
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  const text = options.text ?? tooltipText ?? (tooltip === "" ? element.ariaLabel : undefined);
  if (text !== undefined && !options.html) box.textContent = text;
  else box.innerHTML = cleanHTML(options.html ?? tooltipHtml ?? game.i18n.localize(tooltip));
  box.classList.add("active");
  const { left, top, bottom, width } = element.getBoundingClientRect();
  const x = Math.min(Math.max(left + (width - box.offsetWidth) / 2, 4), innerWidth - box.offsetWidth - 4);
  const y = bottom + box.offsetHeight + 8 < innerHeight ? bottom + 5 : top - box.offsetHeight - 5;
  Object.assign(box.style, { left: `${x}px`, top: `${y}px` });
}

addEventListener("pointerover", ({ target }: any) => {
  const element = target.closest?.(SELECTOR) ?? null;
  if (element === owner) return;
  deactivate();
  owner = element;
  if (element) timer = setTimeout(() => element.isConnected && activate(element), 500);
});

export const tooltip = strict("game.tooltip", { tooltip: box, activate, deactivate });
