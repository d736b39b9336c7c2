import { brushFor } from "../../src/web/orders/brush";
import { click } from "../../src/web/orders/clicks";
import { forecast } from "../../src/web/orders/forecast";
import { canSwap, reorder, withIds } from "../../src/web/orders/list";
import { ALL_ARMIES } from "../../src/web/orders/order";
import { choicesFor } from "../../src/web/orders/tools";
import { positionOf } from "./position";

/** The orders after clicking on each territory in turn. */
function clicks(position, brush, territories, orders = []) {
  return territories.reduce(
    (last, key) =>
      click(position, last.orders, { amount: 5, unit: null, ...brush, origin: last.origin }, key),
    { orders, origin: null },
  ).orders;
}

const held = { brazil: [1, 9], argentina: [1, 2], peru: [2, 3], venezuela: [2, 1] };
const simultaneous = positionOf("simultaneous", held, { you: { pool: 12 } });

test("clicks raise a placement until the pool is spent, and only on own land", () => {
  expect(
    clicks(simultaneous, { tool: "reinforce" }, [
      "peru",
      "brazil",
      "brazil",
      "argentina",
      "brazil",
    ]),
  ).toEqual([
    { kind: "reinforce", territory: "brazil", armies: 10 },
    { kind: "reinforce", territory: "argentina", armies: 2 },
  ]);
});

test("a unit's cost limits how many are bought", () => {
  const rules = { unitCosts: { fighter: 1, bomber: 5, cruiser: 1 } };
  const position = positionOf("simultaneous", held, { you: { pool: 12 }, rules });
  expect(clicks(position, { tool: "reinforce", unit: "BOMBER" }, ["brazil"])).toMatchObject([
    { armies: 2, unit: "BOMBER" },
  ]);
});

test("once the pool is spent, the strongest garrison pays for bids", () => {
  expect(
    clicks(simultaneous, { tool: "colonize", amount: ALL_ARMIES }, ["egypt", "congo"]),
  ).toEqual([
    { kind: "colonize", territory: "egypt", armies: 12 },
    { kind: "colonize", territory: "congo", armies: 8, paidFrom: "brazil" },
  ]);
});

test("an attack is a chain of rolls, and a march takes all that can go", () => {
  expect(clicks(simultaneous, { tool: "move" }, ["argentina", "brazil", "brazil", "peru"])).toEqual(
    [
      { kind: "move", from: "argentina", to: "brazil", armies: 1, repeat: 1 },
      { kind: "move", from: "brazil", to: "peru", armies: 3, repeat: 100 },
    ],
  );
});

test("a garrison that has sent everything can still be given another move", () => {
  const orders = clicks(simultaneous, { tool: "move" }, ["brazil", "peru", "brazil", "venezuela"]);
  expect(orders).toMatchObject([
    { to: "peru", armies: 3 },
    { to: "venezuela", armies: 1 },
  ]);
});

test("a second click that is no neighbour gives no order", () => {
  expect(clicks(simultaneous, { tool: "move" }, ["brazil", "japan", "peru"])).toEqual([]);
});

test("attacking on from a classic target moves everything into it", () => {
  expect(
    clicks(positionOf("classic", held), { tool: "attack" }, [
      "brazil",
      "peru",
      "peru",
      "venezuela",
    ]),
  ).toEqual([
    { kind: "attack", from: "brazil", to: "peru", stopAt: 1, moveIn: ALL_ARMIES },
    { kind: "attack", from: "peru", to: "venezuela", stopAt: 1 },
  ]);
});

test.each([
  ["ADJACENT", ["north-africa"]],
  ["CONNECTED", ["egypt", "north-africa"]],
  ["ANYWHERE", ["egypt", "japan", "north-africa"]],
])("fortifying %s reaches %j", (fortify, reached) => {
  const own = { brazil: [1, 5], "north-africa": [1, 1], egypt: [1, 1], japan: [1, 1] };
  const position = positionOf("classic", own, { rules: { fortify } });
  expect(choicesFor(position, forecast(position, []), "fortify", "brazil").sort()).toEqual(reached);
});

test("a chosen tool and origin hold only while they are of use", () => {
  const you = { pool: 2, availableOrders: ["REINFORCE", "MOVE"] };
  const position = positionOf("simultaneous", held, { you });
  const brushAfter = (orders, chosen) => brushFor(position, forecast(position, orders), chosen);
  const spent = [{ kind: "reinforce", territory: "brazil", armies: 2 }];

  expect(brushAfter([], {}).tool).toBe("reinforce");
  expect(brushAfter(spent, { tool: "reinforce" }).tool).toBe("move");
  expect(brushAfter([], { tool: "move", origin: "brazil" })).toMatchObject({
    tool: "move",
    origin: "brazil",
  });
  expect(brushAfter([], { tool: "move", origin: "peru" }).origin).toBeNull();
});

test("the list reads as the turn will go, and is reordered within a stage", () => {
  const moves = clicks(simultaneous, { tool: "move" }, ["brazil", "peru", "argentina", "peru"]);
  const orders = clicks(simultaneous, { tool: "reinforce" }, ["brazil"], moves);
  const ids = (list) => withIds(list).map(({ id }) => id);
  expect([canSwap(orders, 0, 1), canSwap(orders, 1, 2), canSwap(orders, 2, 3)]).toEqual([
    false,
    true,
    false,
  ]);
  expect(ids(reorder(orders, 2, 1))).toEqual([
    "reinforce brazil 1",
    "move argentina peru 1",
    "move brazil peru 1",
  ]);
});
