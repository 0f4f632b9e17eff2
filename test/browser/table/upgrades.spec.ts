import { readdirSync, readFileSync } from "node:fs";
import { FORMAT } from "../../../src/foundry/data/migrations.ts";
import { type Host, idFor, type World } from "../../host/index.ts";
import { reload } from "../support/login.ts";
import { button, cards, expect, notice, type Room, test } from "../support/table.ts";
import { idle, press } from "./fights.ts";

const WORLDS = new URL("../../fixtures/worlds/", import.meta.url);
const settings = { "riposte.ruleSet": "both" };

async function load(room: Room, host: Host, world?: World) {
  for (const name of room.pages.keys()) await room.leave(name);
  host.reset(world);
}

test.afterEach(({ room, host }) => load(room, host));

// Each release that changes the format adds a world, and none is ever edited.
for (const file of readdirSync(WORLDS)) {
  test(`a saved world opens whole and plays on: ${file} @host`, async ({ room, host }) => {
    const world = JSON.parse(readFileSync(new URL(file, WORLDS), "utf8"));
    await load(room, host, world);
    const [player, gm] = [await room.enter("Player 1"), await room.enter("Gamemaster")];
    const stored = await gm.evaluate(() => game.actors.contents.map((actor) => actor.toObject()));
    const essentials = ({ name, system: { version: _version, ...system } }) => ({ name, system });
    expect(stored).toMatchObject(
      world.actors.map((actor) => ({ ...essentials(actor), items: actor.items.map(essentials) })),
    );
    await expect(await cards(player)).toHaveCount(world.messages.length);

    await gm.evaluate(() =>
      localStorage.setItem("dice", JSON.stringify({ lists: { "*.defence": 90, "*.damage": 3 } })),
    );
    const hp = () =>
      gm.evaluate(() => game.actors.filter(({ name }) => name === "Ada").map(({ system }) => system.hp.value));
    await press(player, "Splinter it");
    await press(player, "Sword 70%");
    await expect.poll(hp).toEqual([10, 10]);
    await button((await cards(gm)).filter({ hasText: "Orc → Ada" }), "Undo").click();
    await expect.poll(hp).toEqual([12, 10]);
    await room.watch.check();
  });
}

const orc = (name, system) => ({ _id: idFor(name), name, type: "roundRobinMonster", system });

test("data with no format is migrated, tokens too, even if the GM's browser dies halfway @host", async ({
  room,
  host,
}) => {
  const token = { _id: idFor("Hurt"), name: "Hurt", actorId: idFor("First"), delta: { system: { hp: 2 } } };
  const actors = [orc("First", { hp: 5, maxHp: 9 }), orc("Second", { hp: 6, maxHp: 7 })];
  await load(room, host, { settings, actors, scenes: [{ name: "Cave", tokens: [token] }] });
  // The first write claims the referee's role, and the second stores the first actor.
  const crashed = host.dropClient("after", 2, "Gamemaster");
  const gm = await room.enter("Gamemaster");
  await crashed;
  expect(host.snapshot().actors.map(({ system }) => system.version)).toEqual([FORMAT, undefined]);

  await reload(gm);
  await expect.poll(() => gm.evaluate(() => game.settings.get("riposte", "format"))).toBe(FORMAT);
  expect(host.snapshot().actors.map(({ system }) => system.hp)).toEqual([
    { value: 5, max: 9 },
    { value: 6, max: 7 },
  ]);
  await reload(gm);
  expect(await gm.evaluate(() => game.scenes.contents[0].tokens.contents[0].actor.system.hp)).toEqual({
    value: 2,
    max: 9,
  });
  await room.watch.check();
});

test("newer data is left untouched, and a damaged actor stops no fight @host", async ({ room, host }) => {
  room.watch.allow(/Failed to initialize/);
  const actors = [
    orc("Newer", { version: FORMAT + 1, hp: { value: 0, max: 9 } }),
    {
      ...orc("Broken", { version: FORMAT }),
      items: [{ name: "Bad", type: "roundRobinWeapon", system: { damage: "lots" } }],
    },
    orc("Ruined", { version: FORMAT, class: "Broken" }),
    orc("Sound", { version: FORMAT }),
  ];
  const combats = [{ active: true, combatants: actors.map(({ _id }) => ({ actorId: _id })) }];
  await load(room, host, { settings: { ...settings, "riposte.format": FORMAT + 1 }, actors, combats });
  const gm = await room.enter("Gamemaster");
  await expect(notice(gm, "saved by a newer version")).toBeVisible();
  await press(gm, "Begin the fight");
  await expect(gm.locator("#combat")).toContainText("Newer belongs to another rule set or a newer version");
  await expect(gm.locator("#combat .row.due", { hasText: "Sound" })).toBeVisible();
  await gm.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ system: { level: 3 } })
        .then(() => {}),
    idFor("Newer"),
  );
  await idle(gm);
  expect(host.snapshot().actors[0].system).toEqual(actors[0].system);
  await room.watch.check();
});
