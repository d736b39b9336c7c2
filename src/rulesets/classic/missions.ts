import { at } from "../../engine/assert";
import { type Board, continentsOf, type SeatNumber } from "../../engine/board";
import type { ContinentIndex, GameMap } from "../../engine/map";
import type { Mission } from "../../engine/mission";
import { shuffle } from "../../engine/random";
import { isFriend } from "../../engine/seams";
import { isIn } from "../../engine/view";
import { scaled } from "./rules";
import type { Player, Tabletop } from "./tabletop";

/** The board game's pairs of continents, and how many of its 42 territories each pair has. */
const PAIRS = [
  { keys: ["asia", "south-america"], size: 16 },
  { keys: ["asia", "africa"], size: 18 },
  { keys: ["north-america", "africa"], size: 15 },
  { keys: ["north-america", "australia"], size: 13 },
] as const;

/** A pair on another map is of like size if it is within this share of the size wanted. */
const LIKE_SIZE = 1 / 3;

/** The mission cards for these seats: up to four pairs, two counts, and one card for each seat. */
export function missionDeck(map: GameMap, seats: readonly SeatNumber[]): Mission[] {
  return [
    ...continentPairs(map).map((continents): Mission => ({ kind: "continents", continents })),
    holdTerritories(map),
    { kind: "territories", territories: scaled(map, 18), armiesEach: 2 },
    ...seats.map((target): Mission => ({ kind: "eliminate", target })),
  ];
}

function holdTerritories(map: GameMap): Mission {
  return { kind: "territories", territories: scaled(map, 24), armiesEach: 1 };
}

function continentPairs(map: GameMap): ContinentIndex[][] {
  const sizeOf = (pair: readonly ContinentIndex[]): number =>
    pair.reduce(
      (sum, continent) => sum + (map.continents[continent]?.territories.length ?? Number.NaN),
      0,
    );
  const named = PAIRS.map(({ keys }) =>
    keys.map((key) => map.continents.findIndex((continent) => continent.key === key)),
  );
  if (named.every((pair, index) => sizeOf(pair) === scaled(map, at(PAIRS, index).size)))
    return named;

  const indexes = [...map.continents.keys()];
  const unused = new Set(
    indexes.flatMap((one) => indexes.slice(one + 1).map((other) => [one, other])),
  );
  return PAIRS.flatMap(({ size }) => {
    const wanted = scaled(map, size);
    let best: ContinentIndex[] | null = null;
    let least = wanted * LIKE_SIZE;
    for (const pair of unused) {
      const gap = Math.abs(sizeOf(pair) - wanted);
      if (gap < least) [best, least] = [pair, gap];
    }
    return best && unused.delete(best) ? [best] : [];
  });
}

export function dealMissions(tabletop: Tabletop): void {
  const deck = shuffle(
    tabletop.chance("missions"),
    missionDeck(
      tabletop.map,
      tabletop.seats.map(({ seat }) => seat),
    ),
  );
  tabletop.seats.forEach((player, index) => {
    const mission = at(deck, index);
    assign(
      tabletop,
      player,
      isPossible(tabletop, player, mission) ? mission : holdTerritories(tabletop.map),
    );
  });
}

/** No seat can hunt its own side, or hold a continent of which nothing can be entered. */
function isPossible({ map, seams, board }: Tabletop, { seat }: Player, mission: Mission): boolean {
  if (mission.kind === "eliminate") return !isFriend(seams, seat, mission.target);
  const continents = mission.kind === "continents" ? mission.continents : [];
  return continents.every((continent) =>
    at(map.continents, continent).territories.some(
      (territory) => at(board, territory).owner !== "impassable",
    ),
  );
}

/** Whoever was to eliminate a seat that resigned or fell to another must hold territories instead. */
export function replaceMissions(
  tabletop: Tabletop,
  gone: SeatNumber,
  conqueror: Player | null,
): void {
  for (const player of tabletop.seats) {
    if (player !== conqueror && isIn(player) && hunts(player.mission, gone)) {
      assign(tabletop, player, holdTerritories(tabletop.map));
    }
  }
}

function hunts(mission: Mission | null, seat: SeatNumber): boolean {
  return mission?.kind === "eliminate" && mission.target === seat;
}

function assign({ events }: Tabletop, player: Player, mission: Mission): void {
  player.mission = mission;
  events.push({ kind: "MissionAssigned", seat: player.seat, mission });
}

export function isAccomplished(
  { map, board, seats }: Tabletop,
  seat: SeatNumber,
  mission: Mission,
): boolean {
  switch (mission.kind) {
    case "continents": {
      const held = continentsOf(map, board, seat);
      return mission.continents.every((continent) => held.includes(continent));
    }
    case "territories":
      return countHeld(board, seat, mission.armiesEach) >= mission.territories;
    case "eliminate":
      // Had anyone else done it, the mission would have been replaced.
      return seats.some((other) => other.seat === mission.target && !isIn(other));
  }
}

function countHeld(board: Board, seat: SeatNumber, armiesEach: number): number {
  return board.filter(({ owner, armies }) => owner === seat && armies >= armiesEach).length;
}
