import type { ReactNode } from "react";
import type { RulesInput, SimultaneousRulesInput } from "../../../schema/generated/inputs";
import { NumberField, Segments } from "../ui/fields";
import { OptionFields } from "./option-fields";
import { CLASSIC_OPTIONS, RULESET_NAMES, SIMULTANEOUS_OPTIONS } from "./options";

interface Props<Rules> {
  readonly rules: Rules;
  onChange(rules: Rules): void;
}

export function RulesFields({ rules, onChange }: Props<RulesInput>): ReactNode {
  return (
    <section className="card stack">
      <h2>Rules</h2>
      <Segments
        label="Ruleset"
        choices={[
          [false, RULESET_NAMES.SimultaneousRules],
          [true, RULESET_NAMES.ClassicRules],
        ]}
        value={Boolean(rules.classic)}
        onChange={(isClassic) =>
          onChange(
            isClassic
              ? { classic: rules.classic ?? {} }
              : { simultaneous: rules.simultaneous ?? {} },
          )
        }
      />
      {rules.classic ? (
        <>
          <p className="quiet">The board game: one player at a time, with cards.</p>
          <OptionFields
            options={CLASSIC_OPTIONS}
            rules={rules.classic}
            onChange={(classic) => onChange({ classic })}
          />
        </>
      ) : (
        <SimultaneousFields
          rules={rules.simultaneous}
          onChange={(simultaneous) => onChange({ simultaneous })}
        />
      )}
    </section>
  );
}

function SimultaneousFields({ rules, onChange }: Props<SimultaneousRulesInput>): ReactNode {
  // The server refuses costs without unit types.
  const change = (next: SimultaneousRulesInput): void =>
    onChange(next.unitTypes ? next : { ...next, unitCosts: undefined });
  return (
    <>
      <p className="quiet">Everyone plans in secret, and all orders are carried out together.</p>
      <OptionFields options={SIMULTANEOUS_OPTIONS} rules={rules} onChange={change}>
        {rules.unitTypes && (
          <div className="fields">
            {(["fighter", "bomber", "cruiser"] as const).map((unit) => (
              <NumberField
                key={unit}
                label={`Cost of a ${unit}`}
                placeholder="1"
                value={rules.unitCosts?.[unit] ?? null}
                onChange={(cost) =>
                  change({ ...rules, unitCosts: { ...rules.unitCosts, [unit]: cost ?? undefined } })
                }
              />
            ))}
          </div>
        )}
      </OptionFields>
    </>
  );
}
