/** The cards that a seat holds. */
import type { YouFragment } from "../generated/operations";
import type { Atlas } from "../map/atlas";

export function setOf(
  { sets }: YouFragment,
  keys: readonly string[],
): YouFragment["sets"][number] | undefined {
  return sets.find(({ cards }) => cards.every((card) => keys.includes(card)));
}

export function namesOfCards(atlas: Atlas, you: YouFragment, keys: readonly string[]): string {
  const nameOf = (key: string): string => {
    const card = you.cards.find((each) => each.key === key);
    return card?.symbol === "WILD" ? "Wild" : atlas.nameOf(card?.territory ?? key);
  };
  return keys.map(nameOf).join(", ");
}
