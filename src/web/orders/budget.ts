/** What a list of orders takes from the pool, and where it puts it. */
import type { UnitType } from "../../../schema/generated/inputs";
import { CARD_BONUS } from "../../engine/cards";
import { FITTING_PRICES } from "../../engine/fittings";
import { setOf } from "./hand";
import type { Order } from "./order";
import type { Position } from "./position";

export interface Budget {
  /** Negative if the orders ask for more than there is. */
  readonly pool: number;
  /** How each garrison changes before any army moves, if every bid wins. */
  readonly placed: ReadonlyMap<string, number>;
}

export function unitPrice({ rules }: Position, unit: UnitType | null | undefined): number {
  const costs = rules.__typename === "SimultaneousRules" ? rules.unitCosts : null;
  if (!costs) return 1;
  const prices = { FIGHTER: costs.fighter, BOMBER: costs.bomber, CRUISER: costs.cruiser };
  return unit ? prices[unit] : Math.min(...Object.values(prices));
}

export function budgetOf(position: Position, orders: readonly Order[]): Budget {
  const { you } = position;
  let { pool } = you;
  const placed = new Map<string, number>();
  const place = (territory: string, armies: number): void => {
    placed.set(territory, (placed.get(territory) ?? 0) + armies);
  };

  for (const order of orders) {
    switch (order.kind) {
      case "colonize":
        place(order.territory, order.armies);
        if (order.paidFrom) place(order.paidFrom, -order.armies);
        else pool -= order.armies;
        break;
      case "reinforce":
        place(order.territory, order.armies);
        pool -= order.armies * unitPrice(position, order.unit);
        break;
      case "claim":
        place(order.territory, 1);
        break;
      case "bidInitiative":
        pool -= order.armies;
        break;
      case "buildStation":
        pool -= FITTING_PRICES.buildStation;
        break;
      case "hireCommander":
        place(order.territory, 1);
        pool -= FITTING_PRICES.hireCommander;
        break;
      case "tradeCards": {
        const set = setOf(you, order.cards);
        const bonusTerritory = order.bonusTerritory ?? set?.bonusTerritories[0];
        if (bonusTerritory) place(bonusTerritory, CARD_BONUS);
        pool += set?.armies ?? 0;
        break;
      }
      case "occupy":
        if (!you.occupy) break;
        place(you.occupy.from, -order.armies);
        place(you.occupy.to, order.armies);
        break;
    }
  }
  return { pool, placed };
}
