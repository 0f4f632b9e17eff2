import { escapeHTML } from "../../shared/objects.ts";
import { COLLECTIONS } from "../../shared/operations.ts";
import { ApplicationV2, drawn } from "../applications/application.ts";
import { DragDrop, startDrag } from "../applications/drag.ts";
import { menuEntry } from "../applications/menu.ts";
import { getDragEventData } from "../applications/text.ts";
import { fromUuid } from "../data/uuid.ts";
import { game, host } from "../state.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const byName = (a, b): number => a.name.localeCompare(b.name);
const entryOf = (element) => element.closest("[data-entry-id]").dataset;

function listing(entries, actions = ""): string {
  const rows = entries.toSorted(byName).map((entry) => {
    const picture = "img" in entry && entry.img ? `<img class="thumbnail" src="${escapeHTML(entry.img)}" alt="">` : "";
    return `<li class="directory-item entry document flexrow" data-entry-id="${entry._id}" data-uuid="${entry.uuid}">
      ${picture}<a class="entry-name ellipsis" data-action="activateEntry">${escapeHTML(entry.name)}</a></li>`;
  });
  return `<header class="directory-header"><div class="header-actions action-buttons flexrow">${actions}</div></header>
    <ol class="directory-list plain">${rows.join("")}</ol><footer class="directory-footer action-buttons flexcol"></footer>`;
}

async function activateEntry(_event, target) {
  const entry = await fromUuid(entryOf(target).uuid);
  await (entry.documentName === "Scene" ? entry.view() : entry.sheet?.render({ force: true }));
}

function bindDrags(element, type: string, drop?): void {
  const dragstart = (event) => startDrag(event, { type, uuid: entryOf(event.target).uuid });
  new DragDrop({ dragSelector: ".directory-item", callbacks: { dragstart, drop } }).bind(element);
}

class DocumentDirectory extends drawn(AbstractSidebarTab) {
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: {
      activateEntry,
      createEntry(this: DocumentDirectory) {
        return this.collection.documentClass.createDialog();
      },
    },
  };

  get collection() {
    return game[this.tabName];
  }
  get documentName(): string {
    return this.collection.documentName;
  }
  /** An update redraws a directory only if it changes what the directory shows. */
  _canRender({ renderContext, renderData }): boolean {
    if (!renderContext?.startsWith("update")) return true;
    return renderData.some((changes) => ["name", "img", "ownership", "sort", "folder"].some((key) => key in changes));
  }
  async _renderHTML() {
    const create = `<button type="button" class="create-entry" data-action="createEntry"><i class="fa-solid fa-plus"></i>Create ${this.documentName}</button>`;
    const visible = this.collection.filter((entry) => entry.visible);
    return listing(visible, game.user.isGM ? create : "");
  }
  _getEntryContextOptions() {
    const entry = (label: string, icon: string, act) =>
      menuEntry(label, icon, game.user.isGM, (row) => act(this.collection.get(entryOf(row).entryId)));
    return [
      ...(this.documentName === "Scene" ? [entry("Activate", "bullseye", (scene) => scene.activate())] : []),
      entry("Duplicate", "copy", (original) => original.clone({ name: `${original.name} (Copy)` }, { save: true })),
      entry("Delete", "trash", (doomed) => doomed.deleteDialog()),
    ];
  }
  async _onFirstRender() {
    if (!this.isPopout) this.collection.apps.push(this);
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, ".directory-item", { hookName });
  }
  async _onRender() {
    bindDrags(this.element, this.documentName, async (event) => {
      const dropped = await fromUuid(getDragEventData(event).uuid);
      if (!game.user.isGM || COLLECTIONS[dropped?.documentName] !== this.tabName) return;
      if (dropped.pack || dropped.parent)
        await this.collection.documentClass.create(this.collection.fromCompendium(dropped));
    });
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
}
export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
}
export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";
}
export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
}
export class RollTableDirectory extends DocumentDirectory {
  static tabName = "tables";
}

export class CompendiumDirectory extends drawn(AbstractSidebarTab) {
  static tabName = "compendium";
  static DEFAULT_OPTIONS = {
    classes: ["directory"],
    actions: { activateEntry: (_event, target) => game.packs.get(target.parentElement.dataset.pack).render() },
  };

  async _renderHTML() {
    const rows = game.packs.map(
      (pack) => `<li class="directory-item entry compendium flexrow" data-pack="${pack.collection}">
        <a class="entry-name ellipsis" data-action="activateEntry">${escapeHTML(pack.title)}</a></li>`,
    );
    return `<ol class="directory-list plain">${rows.join("")}</ol>`;
  }
}

class Compendium extends drawn(ApplicationV2) {
  static DEFAULT_OPTIONS = {
    classes: ["compendium-directory", "directory", "sidebar-popout"],
    position: { top: 70, left: 120, width: 350, height: 600 },
    actions: { activateEntry },
  };

  get id(): string {
    return `compendium-${this.options.collection.collection.replace(".", "_")}`;
  }
  get title(): string {
    return this.options.collection.title;
  }
  async _renderHTML() {
    return listing(this.options.collection.index.contents);
  }
  async _onRender() {
    bindDrags(this.element, this.options.collection.documentName);
  }
}

host.classes.Compendium = Compendium;
