/** The battle that an order would start, if the board stayed as it is. */
import { ENEMIES_TO_SURROUND } from "../../engine/fittings";
import { armiesAt, holdingAt } from "../game/board";
import type { Battle } from "./odds";
import type { OrderOf } from "./order";
import { isRival, type Position } from "./position";

export function battleOf(
  position: Position,
  order: OrderOf<"move" | "attack">,
  { holdsOut } = { holdsOut: false },
): Battle {
  const { rules, board } = position;
  const defenders = armiesAt(board, order.to);
  if (order.kind === "attack") {
    return {
      defenders,
      attackDice: order.dice ?? 3,
      defenseDice: 2,
      maxRolls: order.maxRolls ?? Number.POSITIVE_INFINITY,
      reserve: order.stopAt - 1,
    };
  }
  const target = holdingAt(board, order.to);
  const simultaneous = rules.__typename === "SimultaneousRules" ? rules : null;
  // Holding out takes a Move, and any Move forfeits the bonus.
  const isDugIn = target.fortified && !holdsOut;
  const isSurrounded =
    simultaneous?.fortification && besiegers(position, order.to) >= ENEMIES_TO_SURROUND;
  return {
    defenders,
    attackDice: Math.min(order.armies, simultaneous?.maxAttackDice ?? 3),
    defenseDice: simultaneous?.maxDefenseDice ?? 2,
    maxRolls: order.repeat,
    reserve: 0,
    holdsOut,
    attackingCommander: order.commander === true,
    defendingCommander: target.commander === true,
    station: target.station === true,
    bonus: (isDugIn ? 1 : 0) - (isSurrounded ? 1 : 0),
  };
}

/** Only a seat holds out, and it needs a border back to the attacker. */
export function canHoldOut(position: Position, order: OrderOf<"move" | "attack">): boolean {
  return (
    order.kind === "move" &&
    isRival(position, order.to) &&
    position.atlas.neighborsOf(order.to).includes(order.from)
  );
}

function besiegers({ atlas, board, seats }: Position, territory: string): number {
  const defender = holdingAt(board, territory).owner;
  if (defender === null) return 0;
  const teamOf = (seat: number): number | null =>
    seats.find(({ number }) => number === seat)?.team ?? null;
  const team = teamOf(defender);
  const opposes = (seat: number | null): boolean =>
    seat !== null && seat !== defender && (team === null || teamOf(seat) !== team);
  return atlas.territories.filter(
    ({ key, neighbors }) => neighbors.includes(territory) && opposes(holdingAt(board, key).owner),
  ).length;
}
