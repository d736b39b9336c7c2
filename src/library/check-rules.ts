import type { GameMap } from "../engine/map";
import { type Fault, fault } from "../faults";
import { rules as rulesSchema } from "../games/schemas/rulesets";
import { classicRules } from "../rulesets/classic/rules";
import type { RulesChoice } from "../rulesets/registry";
import { simultaneousRules } from "../rulesets/simultaneous/rules";
import { variantRules } from "../rulesets/variants/options";

/** What GraphQL does for the API: `chooseSetting` checks ranges, but takes types on trust. */
export function checkRules(map: GameMap, { simultaneous, classic }: RulesChoice): Fault[] {
  if (simultaneous && classic)
    return [fault("INVALID_INPUT", ["rules"], "Choose simultaneous or classic rules, not both.")];

  const options = classic ?? simultaneous ?? {};
  const defaults = classic ? classicRules(map) : simultaneousRules();
  const given = Object.entries(options).filter(
    ([name, value]) => name in defaults && value !== null && value !== undefined,
  );
  const rules = { ...defaults, ...Object.fromEntries(given), variants: variantRules(options) };
  const issues = rulesSchema.safeParse(rules).error?.issues ?? [];
  return issues.flatMap((issue) => {
    if (issue.code !== "invalid_type" && issue.code !== "invalid_value") return [];
    const name = String(issue.path.find((part) => part !== "variants"));
    const advice =
      issue.code === "invalid_value"
        ? `one of ${issue.values.join(", ")}`
        : wordsFor(issue.expected);
    return fault("INVALID_INPUT", ["rules", defaults.kind, name], `${name} must be ${advice}.`);
  });
}

function wordsFor(type: string): string {
  return type === "boolean" ? "true or false" : "a whole number";
}
