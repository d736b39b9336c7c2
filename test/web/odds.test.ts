import { battleOdds } from "../../src/engine/odds";
import { forecast } from "../../src/web/orders/forecast";
import { percent } from "../../src/web/orders/odds";
import { ALL_ARMIES } from "../../src/web/orders/order";
import { threatsTo } from "../../src/web/orders/threats";
import { positionOf } from "./position";

const move = (fields = {}) => ({
  kind: "move",
  from: "brazil",
  to: "peru",
  armies: 3,
  repeat: 1000,
  ...fields,
});
const attack = (from, to, fields = {}) => ({ kind: "attack", from, to, stopAt: 1, ...fields });

function oddsOf(attackers, defenders, order = move(), target = {}) {
  const held = { brazil: [1, attackers + 1], peru: [2, defenders, target] };
  return forecast(positionOf("simultaneous", held), [order]).odds[0];
}

test.each([
  [1, 1],
  [2, 3],
  [3, 2],
  [10, 10],
  [45, 50],
])("%i against %i has the engine's odds", (attackers, defenders) => {
  const { chance, ifHeldOut } = oddsOf(attackers, defenders);
  expect(chance).toBeCloseTo(battleOdds(attackers, defenders).winProbability, 5);
  expect(ifHeldOut).toBeCloseTo(battleOdds(attackers, defenders, true).winProbability, 5);
});

test.each([
  ["a fortified garrison", {}, { fortified: true }, 0.267],
  ["a station", {}, { station: true }, 0.149],
  ["a defending commander", {}, { commander: true }, 0.314],
  ["an attacking commander", { commander: true }, {}, 0.805],
])("ten against ten with %s has the odds in the manual", (_, order, target, chance) => {
  expect(oddsOf(10, 10, move(order), target).chance).toBeCloseTo(chance, 2);
});

test("a garrison that holds out is not dug in", () => {
  expect(oddsOf(10, 10, move(), { fortified: true }).ifHeldOut).toBe(oddsOf(10, 10).ifHeldOut);
});

test("nobody holds out against the way of a one-way border", () => {
  const position = positionOf("simultaneous", { brazil: [1, 11], peru: [2, 10] });
  const neighborsOf = (key) => (key === "peru" ? [] : position.atlas.neighborsOf(key));
  const { odds } = forecast({ ...position, atlas: { ...position.atlas, neighborsOf } }, [move()]);
  expect(odds).toEqual([{ chance: oddsOf(10, 10).chance, ifHeldOut: null }]);
});

test.each([
  ["opponents", [null, null, null], 0.875],
  ["the attacker's team-mates", [1, 2, 1], 0.875],
  ["its own team-mates", [1, 2, 2], 0.568],
])("a garrison ringed by %s has the odds in the manual", (_, teams, chance) => {
  const ring = { peru: [3, 1], venezuela: [3, 1], argentina: [3, 1] };
  const position = positionOf(
    "simultaneous",
    { ...ring, "north-africa": [1, 11], brazil: [2, 10] },
    {
      rules: { fortification: true },
      seats: teams.map((team, index) => ({ number: index + 1, team })),
    },
  );
  const { odds } = forecast(position, [move({ from: "north-africa", to: "brazil" })]);
  expect(odds[0].chance).toBeCloseTo(chance, 2);
});

test("an attack into the fog has no odds, and nor has one that goes on from there", () => {
  const hidden = [null, null, { control: "HIDDEN" }];
  const held = { brazil: [1, 9], venezuela: [2, 1], "central-america": hidden };
  const { odds } = forecast(positionOf("classic", { ...held, "western-united-states": [2, 1] }), [
    attack("brazil", "venezuela", { moveIn: ALL_ARMIES }),
    attack("venezuela", "central-america", { moveIn: ALL_ARMIES }),
    attack("central-america", "western-united-states"),
  ]);
  expect(odds).toEqual([expect.objectContaining({ ifHeldOut: null }), null, null]);
});

test("a chain has only as many rolls as it repeats", () => {
  expect(oddsOf(20, 3, move({ repeat: 1 })).chance).toBe(0);
  expect(oddsOf(20, 2, move({ repeat: 1 })).chance).toBeCloseTo(2890 / 7776, 9);
});

test("a battle too large to work out has no odds", () => {
  expect(oddsOf(5000, 10)).toBeNull();
});

test("placed armies fight, and armies that have marched off do not", () => {
  const position = positionOf(
    "simultaneous",
    { brazil: [1, 4], peru: [2, 5] },
    { you: { pool: 6 } },
  );
  const { odds, pool } = forecast(position, [
    { kind: "reinforce", territory: "brazil", armies: 6 },
    move({ to: "argentina", armies: 2, repeat: 2 }),
    move(),
  ]);
  expect(pool).toBe(0);
  expect(odds[2].chance).toBeCloseTo(battleOdds(5, 5).winProbability, 5);
});

test("a classic attack from a conquest has the odds of the whole chain", () => {
  const position = positionOf("classic", { brazil: [1, 3], peru: [2, 1], venezuela: [2, 1] });
  const { odds } = forecast(position, [
    attack("brazil", "peru", { moveIn: ALL_ARMIES }),
    attack("peru", "venezuela"),
  ]);
  // Only if two dice win at once is there an army to go on with, and then one die must beat one.
  expect(odds[1].chance).toBeCloseTo((125 / 216) * (15 / 36), 9);
});

test("holding out is suggested where it helps, until it is ordered", () => {
  const position = positionOf("simultaneous", {
    brazil: [1, 10],
    peru: [2, 13],
    venezuela: [2, 2],
  });
  const threats = (orders) => threatsTo(position, orders, forecast(position, orders));
  const [threat, ...others] = threats([]);
  expect(others).toEqual([]);
  expect(threat.chance).toBeCloseTo(battleOdds(12, 10).winProbability, 5);
  expect(threat.remedy).toEqual(move({ armies: 1, repeat: 1 }));
  expect(threats([threat.remedy])).toEqual([]);
});

test("a chance is never rounded to a certainty", () => {
  expect([0, 0.001, 0.504, 0.9999].map(percent)).toEqual(["0%", "<1%", "50%", ">99%"]);
});
