// A tiny system that notes, in `probe.log`, what the host does to it.
const { fields } = foundry.data;
const { api, apps, sheets, sidebar } = foundry.applications;
const log = [];
const stages = [];
const number = (initial, options) => new fields.NumberField({ required: true, nullable: false, initial, ...options });

class HeroData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return {
      hp: new fields.SchemaField({ value: number(10), max: number(10) }),
      level: number(1, { integer: true, min: 1, max: 20 }),
      luck: new fields.NumberField({ initial: 3 }),
      motto: new fields.StringField({ required: true, validate: (motto) => motto !== "Never" }),
      mood: new fields.StringField({ required: true, initial: "calm", choices: { calm: "Calm", cross: "Cross" } }),
      notes: new fields.HTMLField(),
      bag: new fields.ObjectField(),
      marks: new fields.ArrayField(new fields.SchemaField({ x: number(0), y: number(0) })),
      mount: new fields.SchemaField({ speed: number(6) }, { nullable: true, initial: null }),
    };
  }
  static migrateData(source) {
    if ("rank" in source) source.level = source.rank;
    delete source.rank;
    return source;
  }
  prepareDerivedData() {
    this.might = this.level * 2;
  }
}

class ToolData extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { uses: number(3) };
  }
}

class ProbeActor extends Actor {
  async _preUpdate(changes, options, user) {
    log.push("_preUpdate");
    return changes.name === "Forbidden" ? false : super._preUpdate(changes, options, user);
  }
  _onUpdate(changed, options, userId) {
    super._onUpdate(changed, options, userId);
    log.push({ changed });
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["probe"],
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      wave() {
        log.push(`wave ${this.actor.name}`);
      },
    },
  };
  static PARTS = { main: { template: "systems/probe/templates/hero.hbs" } };
  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), moods: HeroData.schema.fields.mood.choices };
  }
}

class ProbeTracker extends sidebar.tabs.CombatTracker {
  static PARTS = {
    header: super.PARTS.header,
    fighters: { template: "systems/probe/templates/fighters.hbs" },
    footer: super.PARTS.footer,
  };
  async _prepareContext(options) {
    return { ...(await super._prepareContext(options)), count: this.viewed?.combatants.size ?? "none" };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.documentClass = ProbeActor;
  CONFIG.Actor.dataModels.hero = HeroData;
  CONFIG.Item.dataModels.tool = ToolData;
  CONFIG.ui.combat = ProbeTracker;
  apps.DocumentSheetConfig.registerSheet(Actor, "probe", HeroSheet, { types: ["hero"], makeDefault: true });
  for (const scope of ["world", "user", "client"]) {
    const onChange = (value) => log.push(`${scope} ${value}`);
    game.settings.register("probe", scope, { name: scope, scope, config: true, type: Number, default: 1, onChange });
  }
  const onDown = () => log.push("key") > 0;
  game.keybindings.register("probe", "note", {
    name: "Note",
    editable: [{ key: "KeyN", modifiers: ["Shift"] }],
    onDown,
  });
  game.system.api = { answer: 42 };
});

for (const stage of ["init", "i18nInit", "setup", "ready"]) {
  Hooks.once(stage, () => stages.push([stage, game.i18n.has("PROBE.hello"), "actors" in game]));
}
Hooks.once("getChatMessageContextOptions", () => stages.push(["menu", game.ready]));
Hooks.once("ready", () => game.socket.on("system.probe", (message, sender) => log.push({ message, sender })));

globalThis.probe = { log, stages, HeroData, ProbeTracker };
