import type { AnyMutableObject } from "fvtt-types/utils";
import { migrate } from "./migrations.ts";

type Schema = foundry.data.fields.DataSchema;

export class ActorData<S extends Schema> extends foundry.abstract.TypeDataModel<S, Actor.Implementation> {
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrate("actor", source));
  }
}

export class ItemData<S extends Schema> extends foundry.abstract.TypeDataModel<S, Item.Implementation> {
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrate("item", source));
  }
}
