import { cleanHTML } from "../dom.ts";

function valueOf(field) {
  const type = field.dataset.dtype ?? (["number", "range"].includes(field.type) ? "Number" : "String");
  if (field.type === "checkbox" && !(field.hasAttribute("value") && type !== "Boolean")) return field.checked;
  if (field.type === "checkbox" && !field.checked) return null;
  if (field.type === "select-multiple") return [...field.selectedOptions].map((option) => option.value);
  if (type === "Number") return field.value.trim() === "" ? null : Number(field.value);
  if (type === "Boolean") return field.value === "true";
  return type === "JSON" ? JSON.parse(field.value) : field.value;
}

/** A whole form, flat: disabled fields are left out, and read-only ones are sent (T23). */
export class FormDataExtended {
  object = {};

  constructor(form: HTMLFormElement) {
    const fields = [...form.elements].filter(
      (field: any) => field.name && !field.matches(":disabled, button, fieldset, output"),
    );
    for (const [name, group] of Map.groupBy<string, any>(fields, (field) => field.name)) {
      const chosen = group.find((field) => field.checked);
      if (group[0].type === "radio") this.object[name] = chosen ? valueOf(chosen) : null;
      else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]);
    }
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] = image.getAttribute("src");
    }
  }
}

/** `<prose-mirror name value>`: an editable box that reports a change only when it is told to save (T33). */
class ProseMirror extends HTMLElement {
  static formAssociated = true;
  readonly #given = this.getAttribute("value") ?? "";
  #editor?: HTMLElement;

  constructor() {
    super();
    this.removeAttribute("value");
  }
  get name() {
    return this.getAttribute("name");
  }
  get value(): string {
    return this.#editor?.innerHTML ?? this.#given;
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  formDisabledCallback(disabled: boolean): void {
    if (this.#editor) this.#editor.contentEditable = String(!disabled);
  }
  connectedCallback(): void {
    if (this.#editor) return;
    const editor = Object.assign(document.createElement("div"), { className: "editor-content", role: "textbox" });
    editor.ariaLabel = this.ariaLabel ?? this.name;
    editor.innerHTML = cleanHTML(this.#given);
    editor.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.dispatchEvent(new Event("change", { bubbles: true }));
    });
    this.#editor = editor;
    this.classList.add("editor", "prosemirror");
    this.replaceChildren(editor);
    this.formDisabledCallback(this.matches(":disabled"));
  }
}

customElements.define("prose-mirror", ProseMirror);
