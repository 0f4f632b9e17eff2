import type { DeepPartial } from "fvtt-types/utils";
import { bindControls } from "../controls.ts";
import { keepDrafts } from "../question.ts";
import { templatePath } from "../templates.ts";
import { trackerControls } from "./commands.ts";
import { bindSeats } from "./players.ts";
import { trackerView } from "./view.ts";

const { CombatTracker } = foundry.applications.sidebar.tabs;

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type Options = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;

/** Past the end of anything that is typed here. */
const END = 10_000;

/** Lists the round's actions, not its combatants. Core's header stays, and the other parts have ids of our own. */
export class RiposteTracker extends CombatTracker {
  static override PARTS = {
    header: CombatTracker.PARTS.header!,
    fight: {
      template: templatePath("tracker/fight"),
      templates: ["question", "cards/rule", "tracker/row", "tracker/menu", "tracker/players", "tracker/controls"].map(
        templatePath,
      ),
      scrollable: [".scroll"],
    },
  };

  /** The row whose menu is open. */
  private opened = "";
  /** Which control had the keyboard when the part was last replaced. */
  private focused = "";

  protected override async _preparePartContext(partId: string, context: Context, options: Options): Promise<Context> {
    const shared = await super._preparePartContext(partId, context, options);
    return partId === "fight"
      ? Object.assign({}, shared, { view: await trackerView(this.viewed, this.opened) })
      : shared;
  }

  protected override async _onRender(context: DeepPartial<Context>, options: DeepPartial<Options>): Promise<void> {
    await super._onRender(context, options);
    const root = this.element.querySelector<HTMLElement>(".riposte.fight");
    if (!root) return;
    bindControls(root, {
      ...trackerControls(this.viewed),
      menu: ({ key = "" }) => {
        this.opened = this.opened === key ? "" : key;
        return this.render();
      },
    });
    keepDrafts(root);
    bindSeats(root);
    if (game.user.isGM) this.takeDrops(root);
    this.keepFocus(root);
  }

  private takeDrops(root: HTMLElement): void {
    root.ondragover = (event) => event.preventDefault();
    root.ondrop = (event) => {
      const payload = event.dataTransfer?.getData("text/plain") ?? "";
      void import("../prompts/add.ts").then(({ dropActor }) => dropActor(this.viewed, payload));
    };
  }

  /** Somebody else's action redraws the tracker, and must not take the keyboard away. */
  private keepFocus(root: HTMLElement): void {
    const nameOf = (control: HTMLElement): string =>
      JSON.stringify([control.dataset, control.closest<HTMLElement>("[data-who]")?.dataset.who]);
    const controls = [...root.querySelectorAll<HTMLElement>("button, input, select")];
    const { activeElement, body } = root.ownerDocument;
    const lost = activeElement === body ? controls.find((control) => nameOf(control) === this.focused) : undefined;
    lost?.focus({ preventScroll: true });
    if (lost?.matches("input[type=text]")) (lost as HTMLInputElement).setSelectionRange(END, END);
    for (const control of controls) {
      control.onfocus = () => (this.focused = control.matches(":focus-visible") ? nameOf(control) : "");
      // A control that is being replaced loses focus too, and is gone a moment later.
      control.onblur = () =>
        setTimeout(() => control.isConnected && nameOf(control) === this.focused && (this.focused = ""));
    }
  }
}
