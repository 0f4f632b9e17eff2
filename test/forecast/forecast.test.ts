import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { marginOfShare } from "../../src/forecast/chance.ts";
import { Forecast } from "../../src/forecast/forecast.ts";
import { fightOf } from "../../src/scripts/play.ts";
import { readScripts } from "../../src/scripts/read.ts";
import { attack, declare, playUntilAsked, stage } from "./fights.ts";

const forecast = ({ rules, fight, answers }, runs, more = {}) =>
  new Forecast({ rules: rules.id, fight, answers, ...more }).run(runs).result();
const fateOf = (result, id) => result.fighters.find((fighter) => fighter.id === id);

/** Twice a 95% margin is about four standard errors. */
function expectWithin({ share, mean = share, margin }, truth) {
  expect(Math.abs(mean - truth)).toBeLessThan(2 * margin);
}

describe("a duel that the first hit decides", () => {
  test("Round Robin: a tied count can drop both", () => {
    const sword = { sword: { damage: 1 } };
    const table = stage("round-robin", {
      ada: { side: "party", hp: 1, ac: 16, items: sword },
      orc: { side: "foes", hp: 1, ac: 11, items: sword },
    });
    const [p, q, first, tied] = [0.5, 0.25, 0.45, 0.1];
    const ends = 1 - (1 - p) * (1 - q);
    const wins = (mine, theirs) => (first * mine + (first + tied) * mine * (1 - theirs)) / ends;
    const result = forecast(table, 1500);
    expectWithin(result.wins[0], wins(p, q));
    expectWithin(result.wins[1], wins(q, p));
    expectWithin(result.draws, (tied * p * q) / ends);
    expectWithin(result.rounds, 1 / ends);
    expect(result.rounds.shares[0]).toBeCloseTo(ends, 1);
    expect(fateOf(result, "ada").down.share).toBeCloseTo(1 - result.wins[0].share, 9);
    // Only a critical, one hit in ten, goes below 0: to -10, which kills on 10 in 20.
    expectWithin(fateOf(result, "orc").dead, (1 - wins(q, p)) * 0.1 * 0.5);
  });

  test("Strike Rank: the higher DEX strikes first", () => {
    const claw = (skill) => ({ claw: { skill, damage: 30, natural: true } });
    const table = stage("strike-rank", {
      ada: { side: "party", dex: 14, items: claw(30) },
      bo: { side: "foes", items: claw(60) },
    });
    const ends = 1 - 0.7 * 0.4;
    const result = forecast(table, 1500);
    expectWithin(result.wins[0], 0.3 / ends);
    expectWithin(result.rounds, 1 / ends);
    expect(result.draws.share).toBe(0);
    expect(fateOf(result, "bo").dead.share).toBe(result.wins[0].share);
  });
});

describe.each(["round-robin", "strike-rank"])("the skirmish: %s", (id) => {
  const file = `test/fights/skirmish-${id}.yaml`;
  const input = () => ({ rules: id, fight: fightOf(readScripts(readFileSync(file, "utf8"), file)[0]), seed: 5 });

  test("one seed gives one result, however the runs are split, and leaves the fight alone", () => {
    const given = input();
    const whole = new Forecast(given).run(12).result();
    expect(given).toEqual(input());
    const split = new Forecast(JSON.parse(JSON.stringify(given))).run(5);
    expect(split.result().runs).toBe(5);
    expect(JSON.parse(JSON.stringify(split.run(7).result()))).toStrictEqual(whole);
    expect(new Forecast({ ...given, seed: 6 }).run(12).result()).not.toEqual(whole);
    expect(whole.wins[0].share + whole.wins[1].share + whole.draws.share).toBeCloseTo(1, 9);
  });

  test("more foes make it worse", () => {
    const given = input();
    const model = given.fight.fighters[4];
    const more = new Forecast({ ...given, extra: [{ id: model.id, count: 5 }] }).run(20).result();
    expect(more.fighters.at(-1)).toMatchObject({ id: `${model.id}+5`, copyOf: model.id, side: "foes" });
    expect(more.wins[0].share).toBeLessThan(new Forecast(given).run(20).result().wins[0].share - 0.2);
  });
});

test("a fight that nobody can win is a draw after 100 rounds", () => {
  const result = forecast(stage("round-robin", { ada: { side: "party" }, orc: { side: "foes" } }), 2);
  expect([result.draws.share, result.rounds.mean]).toEqual([1, 100]);
});

test("no runs give no figures, and no certainty", () => {
  const result = forecast(stage("strike-rank", { ada: { side: "party" } }), 0);
  expect(result.wins).toEqual([{ side: "party", share: 0, margin: 1 }]);
  expect(marginOfShare(0, 100)).toBeCloseTo(0.037, 3);
  expect(marginOfShare(50, 100)).toBeCloseTo(0.096, 3);
});

describe("tactics", () => {
  const dummy = { side: "foes", hp: 12 };

  test("a caster uses the spell while it lasts, and only if it beats the weapon", () => {
    const rounds = (damage) => {
      const items = { staff: { damage: 4 }, bolt: { type: "spell", damage, uses: 2 } };
      return forecast(stage("round-robin", { di: { side: "party", items }, dummy }), 100).rounds;
    };
    expect(rounds(6).shares).toEqual([0, 1]);
    expect(rounds(1).shares[0]).toBeGreaterThan(0);
    expect(rounds(5).shares.slice(0, 3)).toEqual([0, 0, expect.closeTo(0.55, 0.7)]);
  });

  test("a caster keeps their last magic point", () => {
    const items = { sting: { type: "spell", kind: "spirit", damage: 1 } };
    const result = forecast(stage("strike-rank", { di: { side: "party", items }, dummy }), 5);
    expect([fateOf(result, "di").down.share, result.draws.share]).toEqual([0, 1]);
  });

  test.each([
    ["round-robin", { items: { mend: { type: "spell", healing: 5, uses: 1 } } }],
    ["round-robin", { items: { draught: { type: "gear", healing: 5 } } }],
    ["strike-rank", { items: { mend: { type: "spell", kind: "divine", healing: 5 } } }],
  ])("a healer gets a fallen friend back into the fight: %s %j", (id, healer) => {
    const sword = id === "round-robin" ? { damage: 20 } : { damage: 20, skill: 90 };
    const ada = { side: "party", hp: 0, maxHp: 10, items: { sword } };
    const result = forecast(stage(id, { ada, cy: { side: "party", ...healer }, dummy }), 20);
    expect([result.wins[0].share, fateOf(result, "ada").down.share]).toEqual([1, 1]);
  });

  test("someone skilled in first aid stops a fallen friend bleeding to death", () => {
    const dead = (firstAid) => {
      const ada = { side: "party", hp: -1, maxHp: 10, bleeding: 1 };
      const result = forecast(stage("strike-rank", { ada, cy: { side: "party", firstAid }, dummy }), 5);
      return fateOf(result, "ada").dead.share;
    };
    expect([dead(30), dead(90)]).toEqual([1, 0]);
  });

  test.each(["round-robin", "strike-rank"])(
    "morale breaks on 2d6 over the score, and to flee is not to fall: %s",
    (id) => {
      const table = stage(id, {
        ada: { side: "party" },
        gone: { ...dummy, hp: 0, maxHp: 5 },
        orc: { ...dummy, morale: 2 },
      });
      const result = forecast(table, 300);
      expectWithin(result.wins[0], 35 / 36);
      expect(fateOf(result, "orc").down.share).toBe(0);
    },
  );

  test("a standing order of never is followed, by copies too", () => {
    const table = stage("strike-rank", {
      ada: { side: "party", items: { claw: { skill: 98, damage: 30, natural: true } } },
      bo: { side: "foes", dodge: 98 },
    });
    const extra = [{ id: "bo", count: 1 }];
    expect(forecast(table, 50, { extra }).rounds.mean).toBeGreaterThan(6);
    expect(forecast(table, 50, { extra, orders: { bo: { defend: "never" } } }).rounds.mean).toBeLessThan(2.2);
  });
});

describe("from the middle of a fight", () => {
  const claw = { claw: { skill: 10, damage: 30, natural: true } };
  const begun = () => {
    const table = stage("strike-rank", { ada: { side: "party", items: claw }, bo: { side: "foes", dodge: 25 } });
    table.rules.begin(table.fight);
    table.fight.round = 7;
    return table;
  };

  test("a blow that has hit stays hit, and rounds count from the current one", () => {
    const table = begun();
    declare(table, "ada", attack("claw", "bo"));
    const asked = playUntilAsked(table, { "ada.attack": [9] });
    expect(asked.question.what).toBe("defend");
    expect(forecast(asked, 400).rounds.shares[0]).toBeCloseTo(0.75, 1);
  });

  test.each([
    [{ do: "hold" }, 0.08],
    [attack("claw", "bo", { hold: true }), 0.08],
    [{ do: "other" }, 0],
  ])("nobody is waited for: %j", (action, first) => {
    const table = begun();
    declare(table, "ada", action);
    expect(forecast(table, 200).rounds.shares[0]).toBeCloseTo(first, 1);
  });

  test("a copy of a dead fighter comes unhurt", () => {
    const table = begun();
    Object.assign(table.fight.fighters[0], { hp: -20, dead: true });
    expect(forecast(table, 10).wins[0].share).toBe(0);
    expect(forecast(table, 10, { extra: [{ id: "ada", count: 2 }] }).wins[0].share).toBe(1);
  });

  test("bad input is named", () => {
    const { fight } = begun();
    const given = (more) => () => new Forecast({ rules: "strike-rank", fight, ...more });
    expect(given({ rules: "chess" })).toThrow("No such rule set: chess");
    expect(given({ extra: [{ id: "cy", count: 1 }] })).toThrow('no fighter "cy"');
    for (const count of [-1, 0.5, 201]) expect(given({ extra: [{ id: "bo", count }] })).toThrow("whole copies");
  });
});
