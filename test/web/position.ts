import { boardOf } from "../../src/web/game/board";
import { atlasOf } from "../../src/web/map/atlas";
import { world } from "./maps";

export const atlas = atlasOf(world);

const RULES = {
  simultaneous: { __typename: "SimultaneousRules", maxAttackDice: 3, maxDefenseDice: 2 },
  classic: { __typename: "ClassicRules", fortify: "ADJACENT" },
};

/** Seat 1's position on the world. `held` gives `[owner, armies, more]`; the rest is unclaimed. */
export function positionOf(ruleset, held, { you = {}, rules = {}, seats = [] } = {}) {
  const holdings = world.territories.map(({ key }) => {
    const [owner = null, armies = 0, more = {}] = held[key] ?? [];
    return { territory: key, control: owner ? "SEAT" : "UNCLAIMED", owner, armies, ...more };
  });
  return {
    atlas,
    rules: { ...RULES[ruleset], ...rules },
    board: boardOf(holdings),
    seats,
    you: { seat: 1, allies: [], pool: 0, sets: [], availableOrders: [], ...you },
  };
}
