/** How a single roll can go. */

import { compareDice, type Losses, SIDES } from "../../engine/dice";
import { LARGE_DIE } from "../../engine/fittings";

export interface Dice {
  readonly attackDice: number;
  readonly defenseDice: number;
  readonly holdsOut?: boolean;
  readonly attackingCommander?: boolean;
  readonly defendingCommander?: boolean;
  readonly station?: boolean;
  /** Added to the highest defending die. */
  readonly bonus?: number;
}

/** With more a side, there are too many ways for them to fall. */
export const MOST_DICE = 3;

interface Outcome extends Losses {
  readonly chance: number;
}

const knownRolls = new Map<string, readonly Outcome[]>();

export function rollOutcomes(
  battle: Dice,
  attackers: number,
  defenders: number,
): readonly Outcome[] {
  const extra = battle.holdsOut && defenders >= 2 ? 1 : 0;
  const dice = (count: number, large: number): number[] =>
    Array.from({ length: count }, (_, die) => (die < large ? LARGE_DIE : SIDES));
  const attack = dice(Math.min(attackers, battle.attackDice), battle.attackingCommander ? 1 : 0);
  const defending = Math.min(defenders, battle.defenseDice) + extra;
  const commanders = battle.defendingCommander ? 1 : 0;
  const defense = dice(defending, battle.station ? defending : commanders);
  const [bonus, atStake] = [battle.bonus ?? 0, Math.min(defenders, MOST_DICE)];
  const key = `${attack} ${defense} ${bonus} ${atStake}`;
  const outcomes = knownRolls.get(key) ?? enumerate(attack, defense, bonus, atStake);
  knownRolls.set(key, outcomes);
  return outcomes;
}

/** Puts every way that the dice can fall to the engine's own comparison. */
function enumerate(
  attack: number[],
  defense: number[],
  bonus: number,
  defenders: number,
): Outcome[] {
  const bonuses = [...attack, ...defense].map((_, die) => (die === attack.length ? bonus : 0));
  const outcomes = new Map<string, Outcome>();
  const defenses = throwsOf(defense);
  for (const attacker of throwsOf(attack)) {
    for (const defender of defenses) {
      const roll = { attacker: attacker.faces, defender: defender.faces, bonuses };
      const losses = compareDice(roll, defenders);
      const key = `${losses.attackerLosses} ${losses.defenderLosses}`;
      const chance = (outcomes.get(key)?.chance ?? 0) + attacker.chance * defender.chance;
      outcomes.set(key, { ...losses, chance });
    }
  }
  return [...outcomes.values()];
}

/** What dice with these numbers of sides can show, from highest to lowest. */
function throwsOf([sides, ...others]: readonly number[]): { faces: number[]; chance: number }[] {
  if (sides === undefined) return [{ faces: [], chance: 1 }];
  const throws = new Map<string, { faces: number[]; chance: number }>();
  for (const rest of throwsOf(others)) {
    for (let face = 1; face <= sides; face++) {
      const faces = [face, ...rest.faces].sort((a, b) => b - a);
      const chance = (throws.get(faces.join())?.chance ?? 0) + rest.chance / sides;
      throws.set(faces.join(), { faces, chance });
    }
  }
  return [...throws.values()];
}
