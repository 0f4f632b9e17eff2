import { ACTOR_MODELS, ITEM_MODELS } from "../../data/fighters.ts";
import { kitOf } from "../../data/kits.ts";
import type { ActorDesk } from "./actor-desk.ts";
import type { Desk } from "./desk.ts";

const { api, sheets, apps } = foundry.applications;

type Size = { width: number; height: number | "auto" };
type RenderOptions = { isFirstRender?: boolean; position?: Partial<Size> };

/** The members of Foundry's sheets that ours use. Their own types stall the compiler once they are mixed in. */
declare class Frame<D> {
  static DEFAULT_OPTIONS: object;
  static PARTS: object;
  id: string;
  document: D;
  element: HTMLElement;
  isEditable: boolean;
  render(): Promise<unknown>;
  setPosition(): unknown;
  _configureRenderOptions(options: RenderOptions): void;
  _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void;
  _onFirstRender(context: object, options: object): Promise<void>;
  _onRender(context: object, options: object): Promise<void>;
  _preClose(options: object): Promise<void>;
  _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown>;
}

const open = new Set<Frame<unknown>>();

/** A sheet is only a frame. Its desk does the work, and is loaded when the first sheet opens. */
function withDesk<D, K extends Desk>(Base: unknown, template: string, load: (sheet: Frame<D>) => Promise<K>) {
  const Mixed = api.HandlebarsApplicationMixin(Base as typeof api.ApplicationV2) as unknown as typeof Frame<D>; // The true mixed type stalls tsc (TS2859).
  return class RiposteSheet extends Mixed {
    static override DEFAULT_OPTIONS = {
      classes: ["riposte", "riposte-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
    };

    static override PARTS = { sheet: { template } };

    desk!: K;

    async _prepareContext({ isFirstRender }: RenderOptions): Promise<object> {
      if (isFirstRender) this.desk = await load(this);
      return this.desk.context();
    }

    override _replaceHTML(result: Record<string, HTMLElement>, content: HTMLElement, options: object): void {
      if (!result.sheet || !this.desk.draw(content, result.sheet)) super._replaceHTML(result, content, options);
    }

    override async _onFirstRender(context: object, options: object): Promise<void> {
      await super._onFirstRender(context, options);
      this.desk.attach(this.element);
    }

    override async _onRender(context: object, options: object): Promise<void> {
      await super._onRender(context, options);
      // Foundry disables every button for those who may only look.
      for (const button of this.element.querySelectorAll("[data-free]")) button.removeAttribute("disabled");
    }

    /** Leaving a field saves it. */
    override async _preClose(options: object): Promise<void> {
      this.element.querySelector<HTMLElement>(":focus")?.blur();
      open.delete(this);
      await super._preClose(options);
    }

    _onChangeForm(_config: object, { target }: Event): void {
      void this.desk.change(target as Element);
    }

    /** Only Foundry's picture picker submits the whole form, and the rest may be stale or half typed. */
    _processFormData(_event: Event, _form: HTMLFormElement, { object }: { object: { img?: string } }): object {
      return { img: object.img };
    }

    _onClickAction(event: MouseEvent, target: HTMLElement): void {
      // A double click is one click, except on an arrow.
      if (event.button !== 0 || (event.detail > 1 && target.dataset.action !== "raise")) return;
      if (target.dataset.action === "portrait") target.querySelector("img")?.click();
      else void this.desk.click(target, event);
    }
  };
}

const SIZES: Record<string, Size> = {
  character: { width: 720, height: 680 },
  monster: { width: 460, height: 660 },
  glimpse: { width: 280, height: "auto" },
};

class RiposteActorSheet extends withDesk<Actor.Implementation, ActorDesk>(
  sheets.ActorSheetV2,
  "systems/riposte/templates/sheets/actor.hbs",
  async (sheet) => new (await import("./actor-desk.ts")).ActorDesk(sheet),
) {
  // With the default height, "auto", each redraw would undo the size.
  static override DEFAULT_OPTIONS = { position: SIZES.character } as never; // Foundry merges these with the base's, and its type wants them whole.

  size?: Size = undefined;

  override _configureRenderOptions(options: RenderOptions): void {
    const actor = this.document;
    const kind = actor.type === kitOf(actor)?.character ? "character" : "monster";
    const size = SIZES[actor.testUserPermission(game.user, "OBSERVER") ? kind : "glimpse"];
    if (size !== this.size) options.position = { ...size, ...options.position };
    else if (size?.height === "auto") options.position = { height: "auto", ...options.position };
    this.size = size;
    super._configureRenderOptions(options);
  }

  override async _onFirstRender(context: object, options: object): Promise<void> {
    open.add(this);
    await super._onFirstRender(context, options);
  }

  override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const own = item.parent?.uuid === this.document.uuid;
    return own ? this.desk.sort(item, event.target as Element) : super._onDropItem(event, item);
  }
}

class RiposteItemSheet extends withDesk<Item.Implementation, Desk>(
  sheets.ItemSheetV2,
  "systems/riposte/templates/sheets/item.hbs",
  async (sheet) => new (await import("./item-desk.ts")).ItemDesk(sheet),
) {
  static override DEFAULT_OPTIONS = { position: { width: 480 } } as never; // Merged with the base's too.

  /** It grows with its effect and its notes, and must stay on the screen. */
  override async _onRender(context: object, options: object): Promise<void> {
    await super._onRender(context, options);
    this.setPosition();
  }
}

let due = false;

/** Redraws the open actor sheets, once however many changes come together. */
export function refreshSheets(): void {
  if (due || open.size === 0) return;
  due = true;
  setTimeout(() => {
    due = false;
    for (const sheet of open) void sheet.render();
  });
}

function register(document: unknown, sheet: unknown, models: object): void {
  const options = { types: Object.keys(models), makeDefault: true, label: "RIPOSTE.sheet.label" };
  apps.DocumentSheetConfig.registerSheet(
    document as typeof Actor,
    "riposte",
    sheet as typeof sheets.ActorSheetV2,
    options,
  );
}

export function registerSheets(): void {
  register(foundry.documents.Actor, RiposteActorSheet, ACTOR_MODELS);
  register(foundry.documents.Item, RiposteItemSheet, ITEM_MODELS);
  // Odds follow the target, its wounds and its place; effects follow the time.
  const hooks = ["targetToken", "updateActor", "updateToken", "updateUser", "updateWorldTime", "deleteCombat"] as const;
  for (const hook of hooks) Hooks.on(hook, refreshSheets);
}
