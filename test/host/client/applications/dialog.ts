import { escapeHTML } from "../../shared/objects.ts";
import { cleanHTML, html } from "../dom.ts";
import { game, host } from "../state.ts";
import { background, checkOptions, refuse } from "../strict.ts";
import { ApplicationV2 } from "./application.ts";
import { FormDataExtended } from "./forms.ts";

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  override _initializeApplicationOptions(given) {
    const options = super._initializeApplicationOptions(given);
    checkOptions(
      "A dialog",
      options,
      "id uniqueId classes tag window actions form position content buttons modal submit",
    );
    if (!options.buttons?.length) throw new Error("You must define at least one entry in config.buttons");
    for (const button of options.buttons) {
      checkOptions("A dialog's button", button, "action label icon class style type disabled default callback");
    }
    const { content = "" } = options;
    if (typeof content !== "string" && (content.localName !== "div" || content.attributes.length > 0)) {
      refuse("A dialog's content must be a string, or a <div> with no attributes.");
    }
    // An element is taken as its markup, so its listeners are lost.
    options.content = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    options.buttons = Object.fromEntries(options.buttons.map((button) => [button.action, button]));
    return options;
  }

  override async _renderHTML() {
    const buttons = Object.values<any>(this.options.buttons);
    const first = buttons.find((button) => button.default) ?? buttons[0];
    const footer = buttons.map((button) => {
      const { action, label, icon, type = "submit", disabled } = button;
      const flags = `${button === first ? " autofocus" : ""}${disabled ? " disabled" : ""}`;
      return `<button type="${type}" data-action="${escapeHTML(action)}" class="${button.class ?? ""}"${flags}>
        ${icon ? `<i class="${icon}"></i>` : ""}<span>${escapeHTML(game.i18n.localize(label))}</span></button>`;
    });
    const form =
      html(`<form class="dialog-form standard-form" autocomplete="off"><div class="dialog-content standard-form">
      ${this.options.content}</div><footer class="form-footer">${footer.join("")}</footer></form>`);
    form.addEventListener("submit", (event) => background(this._onSubmit(event.submitter, event)));
    return form;
  }
  override _replaceHTML(form, content): void {
    content.replaceChildren(form);
  }
  override _onClickAction(event, target) {
    return target.dataset.action in this.options.buttons ? this._onSubmit(target, event) : undefined;
  }
  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons[target?.dataset.action];
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }
  override async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.setPosition({ left: undefined, top: undefined, ...this.options.position });
    this.element.querySelector("[autofocus]")?.focus();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      background(this.close());
    });
  }

  static async wait({ rejectClose = false, close, render, ...config }: any = {}): Promise<any> {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("Dialog was dismissed without pressing a button."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }
  static #ask(Class, own, { buttons = [], position, ...config }: any) {
    return Class.wait({ ...config, position: { width: 400, ...position }, buttons: [...own, ...buttons] });
  }
  static async confirm({ yes, no, ...config }: any = {}) {
    const agree = { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes };
    const decline = {
      action: "no",
      label: "No",
      icon: "fa-solid fa-xmark",
      default: true,
      callback: () => false,
      ...no,
    };
    return DialogV2.#ask(this, [agree, decline], config);
  }
  static async prompt({ ok, ...config }: any = {}) {
    return DialogV2.#ask(
      this,
      [{ action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok }],
      config,
    );
  }
  static async input({ ok, ...config }: any = {}) {
    return this.prompt({
      ...config,
      ok: { callback: (_event, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }
}

export const formGroup = (label: string, control: string): string =>
  `<label class="form-group"><span>${escapeHTML(label)}</span><span class="form-fields">${control}</span></label>`;

host.classes.DialogV2 = DialogV2;

host.createDialog = async (Class, data, createOptions, { types }: any) => {
  const name = Class.documentName;
  const label = (type: string): string => game.i18n.localize(`TYPES.${name}.${type}`);
  const offered: string[] = Class.TYPES.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  if (types && offered.length === 0) throw new Error("No sub-types are permitted to be created.");
  const options = offered.map(
    (type) => `<option value="${type}"${type === data.type ? " selected" : ""}>${escapeHTML(label(type))}</option>`,
  );
  const content =
    formGroup("Name", `<input type="text" name="name" value="${escapeHTML(data.name ?? "")}" autofocus>`) +
    (offered.length > 0 ? formGroup("Type", `<select name="type">${options.join("")}</select>`) : "");
  const given = await DialogV2.input({ window: { title: `Create ${name}` }, content, ok: { label: `Create ${name}` } });
  if (!given) return null;
  given.name = given.name.trim() || (given.type ? label(given.type) : name);
  return Class.create({ ...data, ...given }, { renderSheet: true, ...createOptions });
};
