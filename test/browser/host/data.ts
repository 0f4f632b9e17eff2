import { expect } from "@playwright/test";
import { idFor, startHost } from "../../host/index.ts";
import { login } from "../support/login.ts";
import { caughtUp, noted, reported, test } from "./fixtures.ts";

test("T1 only changed values travel, and an empty or cancelled update gives nothing", async ({ gm, host }) => {
  const before = host.writes().length;
  const results = await gm.evaluate(async () => [
    await hero.update({ name: "Hero" }),
    await hero.update({ name: "Forbidden" }),
    (await hero.update({ name: "Hero", system: { hp: { value: 4, max: 10 } } })) === hero,
  ]);
  expect(results).toEqual([undefined, undefined, true]);
  const changed = { _id: expect.any(String), system: { hp: { value: 4 } } };
  expect(host.writes().slice(before)).toMatchObject([{ data: [changed] }]);
  expect(await noted(gm)).toEqual(["_preUpdate", "_preUpdate", "_preUpdate", { changed }]);
});

test("T2 objects merge, and arrays are replaced whole", async ({ gm }) => {
  const { bag, marks } = await gm.evaluate(async () => {
    await hero.update({ system: { bag: { a: 1 }, marks: [{ x: 1, y: 2 }, { x: 3 }] } });
    await hero.update({ system: { bag: { b: 2 } } });
    await hero.update({ system: { bag: {} }, "system.marks.0.x": 5 });
    return hero.toObject().system;
  });
  expect(bag).toEqual({ a: 1, b: 2 });
  expect(marks).toEqual([{ x: 5, y: 0 }]);
});

test("T3 null is stored, undefined is dropped, and each version has its own deletion", async ({
  gm,
  generation,
  watch,
}) => {
  const bag = await gm.evaluate(async (modern) => {
    await hero.update({ "system.bag": { a: 1, b: 2, c: 3, d: 4 } });
    await hero.update({ "system.bag": { a: null, b: undefined } });
    const ways = [() => ({ "-=c": null }), (key) => ({ [key]: new foundry.data.operators.ForcedDeletion() })];
    await hero.update({ "system.bag": ways[Number(modern)]("c") });
    await (async () => hero.update({ "system.bag": ways[Number(!modern)]("d") }))().catch(() => {});
    return hero.system.bag;
  }, generation === 14);
  expect(bag).toEqual({ a: null, b: 2, d: 4 });
  await reported(watch, generation === 14 ? /"-=c" is deprecated/ : /foundry.data.operators is outside/);
});

test("T4 dots in keys expand, at any depth", async ({ gm }) => {
  await gm.evaluate(() => hero.update({ system: { bag: { "Actor.abc": 1 } } }).then(Boolean));
  expect(await gm.evaluate("hero.system.bag")).toEqual({ Actor: { abc: 1 } });
});

test("T5 an unknown field vanishes, and fails the test", async ({ gm, watch }) => {
  await gm.evaluate(() => hero.update({ system: { level: 2, hp: { temp: 1 } } }).then(Boolean));
  expect(await gm.evaluate("hero.toObject().system")).toMatchObject({ level: 2 });
  expect(await gm.evaluate("hero.toObject().system.hp")).toEqual({ value: 10, max: 10 });
  await reported(watch, /unknown field "system.hp.temp"/);
});

test("T6 data is cleaned first, and what is still invalid only notifies", async ({ gm, watch }) => {
  const [system, ...refused] = await gm.evaluate(async () => {
    await hero.update({ system: { motto: " Onward ", level: "99.6", luck: null, mount: {} } });
    return [
      hero.toObject().system,
      await hero.update({ "system.mood": "" }),
      await hero.update({ "system.motto": "Never" }),
    ];
  });
  expect(system).toMatchObject({ motto: "Onward", level: 20, luck: null, mount: { speed: 6 } });
  expect(refused).toEqual([undefined, undefined]);
  await reported(watch, /mood: may not be a blank/, /motto: is not a valid value/);
});

test("T7 undeclared types are refused, migrations see partial data, and invalid documents drop out", async ({
  gm,
  watch,
  browser,
  systemDir,
  generation,
}) => {
  expect(await gm.evaluate(() => Actor.implementation.create({ name: "X", type: "dragon" }))).toBeUndefined();
  expect(await gm.evaluate(() => game.actors.getName("Old").system.level)).toBe(7);
  expect(await gm.evaluate(async () => (await hero.update({ "system.rank": 5 })).system.level)).toBe(5);
  const actors = [{ _id: idFor("Bad"), name: "Bad", type: "hero", system: { mood: "odd" } }];
  const joinForm = "username";
  const other = await startHost({ systemDir, generation, joinForm, world: { actors } });
  const page = await login(browser, other.url, "Gamemaster", { watch });
  expect(await page.evaluate(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, idFor("Bad")]);
  await reported(watch, /"dragon" is not a valid type/, /Failed to initialize Actor/);
  await page.context().close();
  await other.close();
});

test("T8 prepared data is rebuilt after each update", async ({ gm, generation, watch }) => {
  const seen = await gm.evaluate(async () => {
    hero.system.hp.value = 1;
    const source = hero.toObject().system;
    await hero.update({ "system.level": 4 });
    new (class extends Actor {
      prepareBaseData() {}
    })({ name: "Careless", type: "hero" });
    return [source.hp.value, "might" in source, hero.system.hp.value, hero.system.might];
  });
  expect(seen).toEqual([10, false, 10, 8]);
  await reported(watch, ...(generation === 14 ? [/prepareBaseData must call super/] : []));
});

test("T9 a subclass's fields overwrite its data", async ({ gm }) => {
  const script = `[new (class extends probe.HeroData { level; })({ level: 3 }).level, new probe.HeroData({ level: 3 }).level]`;
  expect(await gm.evaluate(script)).toEqual([undefined, 3]);
});

test("T10 _preUpdate runs where the update began, and _onUpdate everywhere", async ({ gm, player }) => {
  await caughtUp(player);
  await noted(player);
  await gm.evaluate(() => hero.update({ name: "New" }).then(Boolean));
  await caughtUp(player);
  const change = { changed: { _id: expect.any(String), name: "New" } };
  expect(await noted(gm)).toEqual(["_preUpdate", change]);
  expect(await noted(player)).toEqual([change]);
});

test("T11 a write is a round trip with no lock, and can fail midway", async ({ gm, host, watch }) => {
  host.delay(30);
  const seen = await gm.evaluate(async () => {
    const hurt = () => hero.update({ "system.hp.value": hero.system.hp.value - 1 });
    const both = Promise.all([hurt(), hurt()]);
    const during = hero.system.hp.value;
    await both;
    return [during, hero.system.hp.value];
  });
  expect(seen).toEqual([10, 9]);
  const struck = host.failWrite(2);
  const twoWrites = gm.evaluate(() => hero.update({ name: "One" }).then(() => hero.update({ name: "Two" })));
  await expect(twoWrites).rejects.toThrow("failed to store");
  await struck;
  expect(await gm.evaluate("hero.name")).toBe("One");
  await reported(watch, /failed to store/);
});

test("T12 the server lets a player write only what is theirs", async ({ gm, player, watch }) => {
  const id = await gm.evaluate(async () => {
    const combatants = ["Ann", "Bob"].map((name) => ({ actorId: game.actors.getName(name).id }));
    return (await Combat.create({ combatants })).id;
  });
  await caughtUp(player);
  const allowed = await player.evaluate(async (combatId) => {
    const combat = game.combats.get(combatId);
    const writes = {
      ownActor: game.actors.getName("Ann").setFlag("probe", "a", 1),
      otherActor: game.actors.getName("Bob").setFlag("probe", "a", 1),
      round: combat.update({ round: 3 }),
      combatFlags: combat.setFlag("probe", "a", 1),
      ownCombatant: combat.combatants.getName("Ann").update({ initiative: 3 }),
      otherCombatant: combat.combatants.getName("Bob").update({ initiative: 3 }),
      worldSetting: game.settings.set("probe", "world", 9),
      forgedMessage: ChatMessage.create({ content: "Hi", author: game.users.activeGM.id }),
    };
    const results = await Promise.allSettled(Object.values(writes));
    return Object.keys(writes).filter((_name, index) => results[index].status === "fulfilled");
  }, id);
  expect(allowed).toEqual(["ownActor", "round", "ownCombatant"]);
  await reported(watch, /Player 1 lacks permission/);
  await gm.evaluate((combatId) => Combat.deleteDocuments([combatId]).then(Boolean), id);
});

test("T13 an unlinked token's actor is the base and its own delta", async ({ gm, player }) => {
  await gm.evaluate(async () => {
    const [base, { actor }] = [game.actors.getName("Rat"), game.scenes.getName("Cellar").tokens.getName("Rat A")];
    await actor.update({ "system.hp.value": 3 });
    await actor.items.getName("Tooth").update({ "system.uses": 1 });
    await base.update({ "system.hp": { value: 20, max: 20 } });
    await base.updateEmbeddedDocuments(
      "Item",
      base.items.map(({ id }) => ({ _id: id, "system.uses": 8 })),
    );
  });
  await caughtUp(player);
  for (const page of [gm, player]) {
    const rats = await page.evaluate(() =>
      ["Rat A", "Rat B"].map((name) => {
        const { actor } = game.scenes.getName("Cellar").tokens.getName(name);
        const uses = ["Tooth", "Tail"].map((item) => actor.items.getName(item).system.uses);
        return { id: actor.id, found: fromUuidSync(actor.uuid) === actor, ...actor.system.hp, uses };
      }),
    );
    const both = { id: idFor("Rat"), found: true, max: 20 };
    expect(rats).toEqual([
      { ...both, value: 3, uses: [1, 8] },
      { ...both, value: 20, uses: [8, 8] },
    ]);
  }
});

test("T14 whispers and unowned actors reach everyone, and a private roll shows its shell", async ({ gm, player }) => {
  const ids = await gm.evaluate(async () => {
    const secret = { content: "<p>Secret</p>", whisper: [game.userId] };
    const messages = await ChatMessage.create([secret, { ...secret, rolls: [await new Roll("1d6").evaluate()] }]);
    return messages.map(({ id }) => id);
  });
  await expect(player.locator(`#chat [data-message-id="${ids[1]}"]`)).toContainText("???");
  await expect(player.locator("#chat")).not.toContainText("Secret");
  const seen = await player.evaluate(
    (all) => all.map((id) => game.messages.get(id)).map((each) => [each.content, each.visible, each.isContentVisible]),
    ids,
  );
  expect(seen).toEqual([
    ["<p>Secret</p>", false, false],
    ["<p>Secret</p>", true, false],
  ]);
  expect(await player.evaluate(() => game.actors.getName("Rat").visible)).toBe(false);
});
