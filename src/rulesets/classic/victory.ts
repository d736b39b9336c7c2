import { at } from "../../engine/assert";
import { findOutcome, wonBy } from "../../engine/endings";
import { isFriend } from "../../engine/seams";
import { isAccomplished } from "./missions";
import type { Player, Tabletop } from "./tabletop";

/** After each of a seat's own orders: has it won by its mission, or by capitals? */
export function checkVictory(tabletop: Tabletop, player: Player): void {
  const { seat, mission } = player;
  if (mission && isAccomplished(tabletop, seat, mission)) {
    tabletop.events.push({ kind: "MissionCompleted", seat, mission });
    tabletop.outcome = wonBy(tabletop, [seat], "MISSION");
  } else if (holdsCapitals(tabletop, player)) {
    tabletop.outcome = wonBy(tabletop, [seat], "CAPITALS");
  }
}

function holdsCapitals({ rules, seams, board, seats }: Tabletop, player: Player): boolean {
  const isHeld = ({ capital }: Player): boolean =>
    capital !== null && isFriend(seams, player.seat, at(board, capital).owner);
  if (!isHeld(player)) return false;
  // A seat that resigned before the choice has no capital, so there may be fewer than are asked for.
  const others = seats.filter(
    (other) => !isFriend(seams, player.seat, other.seat) && other.capital !== null,
  );
  return (
    others.filter(isHeld).length >= Math.min(rules.capitalsToWin ?? others.length, others.length)
  );
}

export function checkSurvivors(tabletop: Tabletop, outOfRounds = false): void {
  tabletop.outcome ??= findOutcome(tabletop, null, outOfRounds);
}
