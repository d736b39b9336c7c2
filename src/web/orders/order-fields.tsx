import type { ReactNode } from "react";
import type { UnitType } from "../../../schema/generated/inputs";
import { holdingAt, territoriesOf } from "../game/board";
import { CheckField, type Choices, NumberField, SelectField } from "../ui/fields";
import { setOf } from "./hand";
import { ALL_ARMIES, type Order } from "./order";
import type { Position } from "./position";

interface Props {
  readonly position: Position;
  readonly orders: readonly Order[];
  readonly order: Order;
  onChange(order: Order): void;
}

export const UNITS: Choices<UnitType | null> = [
  [null, "Any"],
  ["FIGHTER", "Fighters"],
  ["BOMBER", "Bombers"],
  ["CRUISER", "Cruisers"],
];
const DICE: Choices<number | null> = [
  [null, "most"],
  [2, "2"],
  [1, "1"],
];

/** The inputs for whatever can be changed in an order. */
export function OrderFields({ position, orders, order, onChange }: Props): ReactNode {
  const { atlas, board, rules, you } = position;
  const choicesOf = (keys: readonly string[]): Choices<string | null> =>
    keys.map((key) => [key, atlas.nameOf(key)]);
  const armies = "armies" in order && (
    <NumberField
      label="Armies"
      min={1}
      value={order.armies}
      onChange={(next) => onChange({ ...order, armies: next ?? 1 })}
    />
  );
  const unit = (order.kind === "reinforce" || order.kind === "move") &&
    rules.__typename === "SimultaneousRules" &&
    rules.unitTypes && (
      <SelectField
        label="Type"
        choices={UNITS}
        value={order.unit ?? null}
        onChange={(next) => onChange({ ...order, unit: next })}
      />
    );

  switch (order.kind) {
    case "colonize": {
      const payers = choicesOf(territoriesOf(board, you.seat));
      return (
        <>
          {armies}
          {payers.length > 0 && (
            <SelectField
              label="Paid from"
              choices={[[null, "the pool"], ...payers]}
              value={order.paidFrom ?? null}
              onChange={(paidFrom) => onChange({ ...order, paidFrom })}
            />
          )}
        </>
      );
    }
    case "move": {
      const isHiredThere = orders.some(
        (other) => other.kind === "hireCommander" && other.territory === order.from,
      );
      return (
        <>
          {armies}
          <NumberField
            label="Times"
            min={1}
            value={order.repeat}
            onChange={(repeat) => onChange({ ...order, repeat: repeat ?? 1 })}
          />
          {unit}
          {(isHiredThere || holdingAt(board, order.from).commander || order.commander) && (
            <CheckField
              label="Commander"
              value={order.commander === true}
              onChange={(goes) => onChange({ ...order, commander: goes || null })}
            />
          )}
        </>
      );
    }
    case "attack":
      return (
        <>
          <SelectField
            label="Dice"
            choices={DICE}
            value={order.dice ?? null}
            onChange={(dice) => onChange({ ...order, dice })}
          />
          <NumberField
            label="Rolls"
            min={1}
            placeholder="all"
            value={order.maxRolls ?? null}
            onChange={(maxRolls) => onChange({ ...order, maxRolls })}
          />
          <NumberField
            label="Stop at"
            min={1}
            value={order.stopAt}
            onChange={(stopAt) => onChange({ ...order, stopAt: stopAt ?? 1 })}
          />
          <CheckField
            label="Move all in"
            value={Boolean(order.moveIn)}
            onChange={(all) => onChange({ ...order, moveIn: all ? ALL_ARMIES : null })}
          />
        </>
      );
    case "tradeCards": {
      const choices = choicesOf(setOf(you, order.cards)?.bonusTerritories ?? []);
      return (
        choices.length > 1 && (
          <SelectField
            label="Two more armies on"
            choices={choices}
            value={order.bonusTerritory ?? null}
            onChange={(bonusTerritory) => onChange({ ...order, bonusTerritory })}
          />
        )
      );
    }
    default:
      return (
        <>
          {armies}
          {unit}
        </>
      );
  }
}
