/**
 * The odds of a chain of rolls. The API's `battleOdds` knows only plain dice and a fight to the
 * end; a plan also has limits on its rolls, eight-sided dice and bonuses.
 */

import { type Dice, MOST_DICE, rollOutcomes } from "./rolls";

/** The chance of each number of armies. The chances add up to less than 1 if there may be none. */
export type Chances = ReadonlyMap<number, number>;

export interface Battle extends Dice {
  readonly defenders: number;
  readonly maxRolls: number;
  /** The attack stops when this many attackers, or fewer, are left. */
  readonly reserve: number;
}

export interface Ending {
  readonly chance: number;
  readonly won: boolean;
  readonly attackers: number;
  readonly rolls: number;
}

/** Beyond this the sums would hold the page up. */
const MOST_ARMIES = 300;
const NEGLIGIBLE = 1e-9;

/** Every way in which a battle can end, or null if it is too large to work out. */
export function fight(attackers: Chances, battle: Battle): Ending[] | null {
  if (Math.max(battle.defenders, ...attackers.keys()) > MOST_ARMIES) return null;
  if (battle.attackDice > MOST_DICE || battle.defenseDice > MOST_DICE) return null;

  // A roll goes the same way for all garrisons large enough to roll every die.
  const sizes = Array.from({ length: MOST_DICE + 1 }, (_, size) => size);
  const table = sizes.map((left) => sizes.map((facing) => rollOutcomes(battle, left, facing)));

  const endings: Ending[] = [];
  let states = Array.from(attackers, ([left, chance]) => ({
    left,
    facing: battle.defenders,
    chance,
  }));
  for (let rolls = 0; states.length > 0; rolls++) {
    const next = new Map<number, (typeof states)[number]>();
    for (const { left, facing, chance } of states) {
      if (facing === 0 || left <= battle.reserve || rolls === battle.maxRolls) {
        endings.push({ chance, won: facing === 0, attackers: left, rolls });
        continue;
      }
      for (const outcome of table[Math.min(left, MOST_DICE)]?.[Math.min(facing, MOST_DICE)] ?? []) {
        const state = {
          left: left - outcome.attackerLosses,
          facing: facing - outcome.defenderLosses,
        };
        const key = state.left * (MOST_ARMIES + 1) + state.facing;
        next.set(key, { ...state, chance: (next.get(key)?.chance ?? 0) + chance * outcome.chance });
      }
    }
    states = [...next.values()].filter(({ chance }) => chance > NEGLIGIBLE);
  }
  return endings;
}

export function certain(armies: number): Chances {
  return new Map([[armies, 1]]);
}

export function chanceOfWinning(endings: readonly Ending[]): number {
  return endings.reduce((sum, { won, chance }) => sum + (won ? chance : 0), 0);
}

export function chancesOf<T extends { readonly chance: number }>(
  cases: readonly T[],
  armiesIn: (each: T) => number,
): Chances {
  const chances = new Map<number, number>();
  for (const each of cases) {
    const armies = armiesIn(each);
    chances.set(armies, (chances.get(armies) ?? 0) + each.chance);
  }
  return chances;
}

/** Rounding never makes a chance look certain, or a slim one hopeless. */
export function percent(chance: number): string {
  if (chance === 0) return "0%";
  return chance > 0.99 ? ">99%" : chance < 0.01 ? "<1%" : `${Math.round(chance * 100)}%`;
}
