/** How a list of orders can be expected to go, if nobody else does anything. */
import { armiesAt, holdingAt, territoriesOf } from "../game/board";
import { battleOf, canHoldOut } from "./battles";
import { type Budget, budgetOf } from "./budget";
import { type Chances, certain, chanceOfWinning, chancesOf, type Ending, fight } from "./odds";
import type { Order, OrderOf } from "./order";
import { isHostile, type Position } from "./position";

export interface Odds {
  /** That the target falls. For a link in a chain of attacks, that all links up to it succeed. */
  readonly chance: number;
  /** The same, if the defender holds out. Null if it cannot. */
  readonly ifHeldOut: number | null;
}

export interface Forecast extends Budget {
  /** For each order; null unless it is an attack whose odds can be worked out. */
  readonly odds: readonly (Odds | null)[];
  /** The armies still free to leave each territory that the seat holds, or may conquer in classic. */
  readonly free: ReadonlyMap<string, Chances>;
}

export function forecast(position: Position, orders: readonly Order[]): Forecast {
  const { board, you } = position;
  const budget = budgetOf(position, orders);
  const free = new Map(
    territoriesOf(board, you.seat).map((key) => {
      const armies = armiesAt(board, key) + (budget.placed.get(key) ?? 0);
      return [key, certain(Math.max(0, armies - 1))];
    }),
  );

  /** The two ends of each battle that could not be worked out. */
  const unknown = new Set<string>();

  const odds = orders.map((order) => {
    if (order.kind !== "move" && order.kind !== "attack") return null;
    const attackers = free.get(order.from) ?? certain(0);
    if (order.kind === "move" && !isHostile(position, order.to)) {
      const cases = Array.from(attackers, ([armies, chance]) => ({ armies, chance }));
      const sent = order.armies * order.repeat;
      free.set(
        order.from,
        chancesOf(cases, ({ armies }) => Math.max(0, armies - sent)),
      );
      return null;
    }

    const isBlind = unknown.has(order.from) || holdingAt(board, order.to).control === "HIDDEN";
    const endings = isBlind ? null : fight(attackers, battleOf(position, order));
    if (endings) {
      free.set(
        order.from,
        chancesOf(endings, (end) => end.attackers - movingIn(order, end)),
      );
    } else {
      unknown.add(order.from).add(order.to);
    }
    // In simultaneous play, arrivals cannot go on in the same turn.
    if (order.kind === "attack") {
      const wins = endings?.filter(({ won }) => won);
      free.set(order.to, wins ? chancesOf(wins, (end) => movingIn(order, end) - 1) : attackers);
    }
    return endings && oddsOf(position, order, attackers, endings);
  });
  return { ...budget, odds, free };
}

/** The most armies that may be free to leave. */
export function mostFree({ free }: Forecast, territory: string): number {
  return Math.max(0, ...(free.get(territory)?.keys() ?? []));
}

function oddsOf(
  position: Position,
  order: OrderOf<"move" | "attack">,
  attackers: Chances,
  endings: readonly Ending[],
): Odds {
  const held =
    canHoldOut(position, order) && fight(attackers, battleOf(position, order, { holdsOut: true }));
  return { chance: chanceOfWinning(endings), ifHeldOut: held ? chanceOfWinning(held) : null };
}

function movingIn(order: OrderOf<"move" | "attack">, { won, attackers, rolls }: Ending): number {
  if (!won) return 0;
  const wanted =
    order.kind === "move"
      ? order.armies * (order.repeat - rolls + 1)
      : Math.max(order.dice ?? 3, order.moveIn ?? 0);
  return Math.min(attackers, wanted);
}
