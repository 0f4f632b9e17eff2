import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/html.ts";

export function fragment(markup: string): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = markup;
  return template.content;
}

/** The first element of some markup. */
export const html = (markup: string): any => document.adoptNode(fragment(markup).firstElementChild as Element);

export function markupOf(content: DocumentFragment): string {
  const template = document.createElement("template");
  template.content.append(content);
  return template.innerHTML;
}

function allows(tag: string, { name, value }: Attr): boolean {
  if (["href", "src"].includes(name) && /^\s*javascript:/i.test(value)) return false;
  const patterns = [...ALLOWED_ATTRIBUTES["*"], ...(ALLOWED_ATTRIBUTES[tag] ?? [])];
  return patterns.some((pattern) => (pattern.endsWith("*") ? name.startsWith(pattern.slice(0, -1)) : name === pattern));
}

/** The client's sanitiser, with the server's allow-list (T24). */
export function cleanHTML(markup: string): string {
  const content = fragment(markup);
  for (const element of content.querySelectorAll("*")) {
    const tag = element.localName;
    if (!ALLOWED_TAGS.includes(tag)) element.remove();
    const barred = [...element.attributes].filter((attribute) => !allows(tag, attribute));
    for (const { name } of barred) element.removeAttribute(name);
  }
  return markupOf(content);
}

/** Follows the pointer from a press until its release, giving how far it has gone. */
export function follow(press: PointerEvent, move: (dx: number, dy: number) => void, done?: typeof move): void {
  const controller = new AbortController();
  const report = (to?: typeof move) => (event: PointerEvent) =>
    to?.(event.clientX - press.clientX, event.clientY - press.clientY);
  addEventListener("pointermove", report(move), controller);
  addEventListener("pointerup", report(done), controller);
  addEventListener("pointerup", () => controller.abort(), controller);
}
