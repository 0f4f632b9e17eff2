import type { Declaration } from "../../src/rules/common/types.ts";
import type { Staged } from "./stage.ts";

/** Translates between a script's ids and those of the documents that were made from it. */
export class Names {
  private readonly scriptIds = new Map<string, string>();

  constructor(private readonly staged: Staged) {
    for (const [id, uuid] of Object.entries(staged.uuids)) {
      this.scriptIds.set(uuid, id);
      for (const [item, itemId] of Object.entries(staged.items[id]!)) this.scriptIds.set(itemId, item);
    }
  }

  uuid(id: string): string {
    return Object.hasOwn(this.staged.uuids, id) ? this.staged.uuids[id]! : id;
  }

  /** An item of this fighter's, or else a word such as `dodge`. */
  option(who: string, id: string): string {
    const items = this.staged.items[who] ?? {};
    return Object.hasOwn(items, id) ? items[id]! : id;
  }

  declaration(who: string, action: Declaration): { who: string; action: Declaration } {
    const { with: items, targets, item, protect } = action;
    return {
      who: this.uuid(who),
      action: {
        ...action,
        with: items?.map((id) => this.option(who, id)),
        targets: targets?.map((id) => this.uuid(id)),
        item: item && this.option(targets?.[0] ?? "", item),
        protect: protect && this.uuid(protect),
      },
    };
  }

  toScript<T>(value: T): T {
    return JSON.parse(JSON.stringify(value), (_key, each) => this.scriptIds.get(each) ?? each);
  }
}
