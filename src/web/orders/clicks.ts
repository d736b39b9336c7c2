/** Turns clicks on the map into orders. */

import type { UnitType } from "../../../schema/generated/inputs";
import { LIMITS } from "../../limits";
import { armiesAt } from "../game/board";
import type { Brush } from "./brush";
import { unitPrice } from "./budget";
import { type Forecast, forecast, mostFree } from "./forecast";
import { insert, setOnly, subjectOf } from "./list";
import { ALL_ARMIES, type Order, type OrderOf } from "./order";
import { isHostile, type Position } from "./position";
import { choicesFor, type JourneyTool, needsOrigin, type Tool } from "./tools";

export interface Click {
  readonly orders: readonly Order[];
  readonly origin: string | null;
  /** The order that the click made or changed. */
  readonly order?: Order;
}

export function click(
  position: Position,
  orders: readonly Order[],
  brush: Brush,
  territory: string,
): Click {
  const { tool, origin } = brush;
  const plan = forecast(position, orders);
  const allows = (from: string | null): boolean =>
    choicesFor(position, plan, tool, from).includes(territory);

  if (!needsOrigin(tool)) {
    if (!allows(null)) return { orders, origin: null };
    return { ...place(position, orders, plan, { ...brush, tool }, territory), origin: null };
  }
  if (origin === null || !allows(origin)) {
    return { orders, origin: territory !== origin && allows(null) ? territory : null };
  }

  const order = journey(position, plan, tool, origin, territory);
  const twin = orders.find((other) => subjectOf(other) === subjectOf(order));
  if (twin) return { orders, origin: null, order: twin };
  if (tool === "fortify") return { orders: setOnly(orders, order), origin: null, order };
  return { orders: insert(leadingTo(orders, origin), order), origin: null, order };
}

/** To attack on from a conquest, everything has to move into it. */
function leadingTo(orders: readonly Order[], origin: string): Order[] {
  return orders.map((order) =>
    order.kind === "attack" && order.to === origin
      ? { ...order, moveIn: order.moveIn ?? ALL_ARMIES }
      : order,
  );
}

/** The odds that each attack from `origin` would have, if it were added to the list. */
export function prospects(
  position: Position,
  orders: readonly Order[],
  tool: Tool,
  origin: string,
): Map<string, number> {
  const odds = new Map<string, number>();
  if (tool !== "move" && tool !== "attack") return odds;
  const before = leadingTo(orders, origin).filter(({ kind }) => kind !== "fortify");
  const plan = forecast(position, before);
  for (const target of choicesFor(position, plan, tool, origin)) {
    const order = journey(position, plan, tool, origin, target);
    const chance = forecast(position, [...before, order]).odds.at(-1)?.chance;
    if (chance !== undefined) odds.set(target, chance);
  }
  return odds;
}

/** Sends all that can go, and fights to the end. */
function journey(
  position: Position,
  plan: Forecast,
  kind: JourneyTool,
  from: string,
  to: string,
): Order {
  const { rules, board } = position;
  const armies = Math.max(1, mostFree(plan, from));
  if (kind === "attack") return { kind, from, to, stopAt: 1 };
  if (kind === "fortify") return { kind, from, to, armies };
  if (!isHostile(position, to)) return { kind, from, to, armies, repeat: 1 };
  const dice = rules.__typename === "SimultaneousRules" ? rules.maxAttackDice : armies;
  // Enough for the longest battle, even if the defender is reinforced in secret.
  const repeat = Math.min(LIMITS.repeat, Math.max(100, 2 * (armies + armiesAt(board, to))));
  return { kind, from, to, armies: Math.min(armies, dice), repeat };
}

function place(
  position: Position,
  orders: readonly Order[],
  plan: Forecast,
  { tool: kind, amount, unit }: Brush & { tool: Exclude<Tool, JourneyTool> },
  territory: string,
): Omit<Click, "origin"> {
  if (kind === "colonize") {
    if (plan.pool > 0) return add(orders, { kind, territory, armies: Math.min(amount, plan.pool) });
    const [paidFrom] = [...plan.free.keys()].sort((a, b) => mostFree(plan, b) - mostFree(plan, a));
    if (paidFrom === undefined) return { orders };
    const armies = Math.min(amount, mostFree(plan, paidFrom));
    return add(orders, { kind, territory, armies, paidFrom });
  }
  if (kind === "reinforce") {
    const armies = Math.min(amount, Math.floor(plan.pool / unitPrice(position, unit)));
    return add(orders, { kind, territory, armies, ...(unit && { unit }) });
  }
  const order = { kind, territory };
  if (kind === "chooseCapital" || kind === "hireCommander")
    return { orders: setOnly(orders, order), order };
  const others = orders.filter((other) => subjectOf(other) !== subjectOf(order));
  return others.length < orders.length
    ? { orders: others }
    : { orders: insert(orders, order), order };
}

/** Another click on a territory raises its order. */
function add(
  orders: readonly Order[],
  more: OrderOf<"colonize" | "reinforce">,
): Omit<Click, "origin"> {
  if (more.armies < 1) return { orders };
  const unitOf = (order: Order): UnitType | null => ("unit" in order && order.unit) || null;
  const index = orders.findIndex(
    (order) => subjectOf(order) === subjectOf(more) && unitOf(order) === unitOf(more),
  );
  const earlier = orders[index];
  if (earlier?.kind !== "colonize" && earlier?.kind !== "reinforce") {
    return { orders: insert(orders, more), order: more };
  }
  // A bid has one payer, so a garrison cannot top up one that the pool has paid.
  const payerOf = (order: Order): string | null => ("paidFrom" in order && order.paidFrom) || null;
  if (payerOf(more) !== null && payerOf(more) !== payerOf(earlier))
    return { orders, order: earlier };
  const order = { ...earlier, armies: earlier.armies + more.armies };
  return { orders: orders.with(index, order), order };
}
