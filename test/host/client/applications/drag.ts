import { background, checkOptions, strictClass } from "../strict.ts";

export class DragDrop {
  static implementation = DragDrop;
  #config;

  constructor(config = {}) {
    checkOptions("DragDrop", config, "dragSelector dropSelector permissions callbacks");
    this.#config = config;
  }

  /** Handlers are assigned, so binding again after each render adds none. */
  bind(root: HTMLElement) {
    const { dragSelector, dropSelector, permissions = {}, callbacks = {} } = this.#config;
    const mayDrag = permissions.dragstart?.(dragSelector) ?? true;
    for (const element of dragSelector ? root.querySelectorAll(dragSelector) : []) {
      element.draggable = mayDrag;
      element.ondragstart = (event) => {
        if (mayDrag) background(callbacks.dragstart?.(event));
        if (event.dataTransfer.items.length > 0) event.stopPropagation();
      };
    }
    const mayDrop = permissions.drop?.(dropSelector) ?? true;
    const handler = (name: string) => (event) => {
      event.preventDefault();
      background(callbacks[name]?.(event));
    };
    for (const element of !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll(dropSelector)) {
      element.ondragover = mayDrop ? handler("dragover") : null;
      element.ondrop = mayDrop ? handler("drop") : null;
    }
    return this;
  }
}

strictClass(DragDrop);

export const startDrag = (event, data): void => event.dataTransfer.setData("text/plain", JSON.stringify(data));
