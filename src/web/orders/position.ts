import { type Board, holdingAt } from "../game/board";
import type { RulesFragment, SeatFragment, YouFragment } from "../generated/operations";
import type { Atlas } from "../map/atlas";

/** All that a seat plans from. */
export interface Position {
  readonly atlas: Atlas;
  readonly rules: RulesFragment;
  readonly board: Board;
  readonly seats: readonly Pick<SeatFragment, "number" | "team">[];
  readonly you: YouFragment;
}

export function isMine({ board, you }: Position, territory: string): boolean {
  return holdingAt(board, territory).owner === you.seat;
}

export function isFriendly(position: Position, territory: string): boolean {
  const { owner } = holdingAt(position.board, territory);
  return isMine(position, territory) || (owner !== null && position.you.allies.includes(owner));
}

/** Entering it means a battle. */
export function isHostile(position: Position, territory: string): boolean {
  const { control } = holdingAt(position.board, territory);
  return control !== "UNCLAIMED" && control !== "DEVASTATED" && !isFriendly(position, territory);
}

/** Held by a seat of another side, which unlike neutrals can attack and hold out. */
export function isRival(position: Position, territory: string): boolean {
  return holdingAt(position.board, territory).control === "SEAT" && isHostile(position, territory);
}
