import { stringify } from "yaml";
import { attemptStep } from "../../src/engine/attempt.ts";
import { NOWHERE } from "../../src/engine/state.ts";
import { findFighter } from "../../src/rules/common/fighters.ts";
import { fightOf } from "../../src/scripts/play.ts";
import { readScripts } from "../../src/scripts/read.ts";
import { rulesOf } from "../../src/scripts/rules.ts";

/** A fight in round 0, from a script's fighters. */
export function stage(id, fighters, options = {}) {
  const [script] = readScripts(stringify({ name: "test", rules: id, options, fighters, rounds: [] }), "test.yaml");
  return { rules: rulesOf(script), fight: fightOf(script) };
}

export function declare({ rules, fight }, who, action) {
  const why = rules.declare(fight, findFighter(fight, who), action);
  if (why) throw new Error(`${who} is refused: ${why.key}`);
}

/**
 * Plays on as the table does, with the listed faces (by `who.what`) and choices, and stops at the first question that
 * has no listed answer.
 */
export function playUntilAsked({ rules, fight }, listed, surroundings = NOWHERE) {
  const left = structuredClone(listed);
  fight = structuredClone(fight);
  let answers = [];
  for (let steps = 0; steps < 200; steps++) {
    if (fight.agenda.length === 0) fight.agenda.push(rules.next(fight).step);
    const attempt = attemptStep(rules, fight, answers, surroundings);
    if (attempt.finished) {
      [fight, answers] = [attempt.fight, []];
      continue;
    }
    const { key, question } = attempt;
    const queue = left[`${question.who}.${question.what}`];
    if (!queue?.length) return { rules, fight, answers: attempt.answers, question };
    const answer =
      question.kind === "dice" ? { faces: queue.splice(0, question.dice.length) } : { choice: queue.shift() };
    answers = [...attempt.answers, { key, question, ...answer }];
  }
  throw new Error("Nothing was asked");
}

export const attack = (weapons, target, more = {}) => ({
  do: "attack",
  with: [weapons].flat(),
  targets: [target].flat(),
  ...more,
});
