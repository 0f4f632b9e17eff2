import type { RuleSet } from "../rules/common/rule-set.ts";
import { findRuleSet } from "../rules/index.ts";
import type { Script } from "./types.ts";

export function rulesOf(script: Pick<Script, "rules">): RuleSet {
  const rules = findRuleSet(script.rules);
  if (!rules) throw new Error(`No such rule set: ${script.rules}`);
  return rules;
}
