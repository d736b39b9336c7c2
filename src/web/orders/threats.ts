/** Where holding out would help: see "Hold out" in docs/rules.md. */

import { LIMITS } from "../../limits";
import { armiesAt, territoriesOf } from "../game/board";
import { battleOf } from "./battles";
import type { Forecast } from "./forecast";
import { certain, chanceOfWinning, fight } from "./odds";
import type { Order, OrderOf } from "./order";
import { isRival, type Position } from "./position";

export interface Threat {
  /** The rival's territory. */
  readonly from: string;
  readonly to: string;
  /** That `to` falls if all of the rival's garrison attacks. */
  readonly chance: number;
  readonly ifHeldOut: number;
  readonly remedy: Order;
}

/** Holding out costs an army, so it is suggested only if it takes this much off the risk. */
const WORTHWHILE = 0.15;
const MOST_THREATS = 2;

export function threatsTo(position: Position, orders: readonly Order[], plan: Forecast): Threat[] {
  const { atlas, board, you, rules } = position;
  if (rules.__typename !== "SimultaneousRules") return [];

  function weigh(from: string, to: string): Threat[] {
    const defenders = armiesAt(board, to) + (plan.placed.get(to) ?? 0);
    const attackers = armiesAt(board, from) - 1;
    if (attackers < defenders / 2) return [];
    const { repeat } = LIMITS;
    const attack: OrderOf<"move"> = { kind: "move", from, to, armies: attackers, repeat };
    const plain = fight(certain(attackers), { ...battleOf(position, attack), defenders });
    const held = fight(certain(attackers), {
      ...battleOf(position, attack, { holdsOut: true }),
      // The army that is sent usually dies.
      defenders: defenders - 1,
    });
    if (!plain || !held) return [];
    const remedy: Order = { kind: "move", from: to, to: from, armies: 1, repeat: 1 };
    return [{ from, to, chance: chanceOfWinning(plain), ifHeldOut: chanceOfWinning(held), remedy }];
  }

  const gain = ({ chance, ifHeldOut }: Threat): number => chance - ifHeldOut;
  const movesAt = (from: string, to: string): boolean =>
    orders.some((order) => order.kind === "move" && order.from === from && order.to === to);
  return territoriesOf(board, you.seat)
    .flatMap((own) =>
      atlas
        .neighborsOf(own)
        .filter((other) => isRival(position, other) && atlas.neighborsOf(other).includes(own))
        .filter((other) => !movesAt(own, other))
        .flatMap((other) => weigh(other, own)),
    )
    .filter((threat) => gain(threat) >= WORTHWHILE)
    .sort((a, b) => gain(b) - gain(a))
    .slice(0, MOST_THREATS);
}
