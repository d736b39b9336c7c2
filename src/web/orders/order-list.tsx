import type { ReactNode } from "react";
import { Faults } from "../ui/faults";
import { IconButton } from "../ui/icon";
import { faultsAt } from "./draft";
import { namesOfCards } from "./hand";
import { canSwap, reorder, subjectOf, withIds } from "./list";
import { percent } from "./odds";
import type { Order } from "./order";
import { OrderFields } from "./order-fields";
import { isHostile, type Position } from "./position";
import type { Draft } from "./use-draft";
import type { Planner } from "./use-planner";

interface Props {
  readonly planner: Planner;
  readonly draft: Draft;
}

export function OrderList(props: Props): ReactNode {
  return (
    <ol className="orders" aria-label="Your orders">
      {withIds(props.draft.orders).map(({ id, ...entry }) => (
        <OrderRow key={id} {...props} {...entry} />
      ))}
    </ol>
  );
}

function OrderRow({
  planner,
  draft,
  order,
  index,
}: Props & { order: Order; index: number }): ReactNode {
  const { position, plan, touched } = planner;
  const { orders } = draft;
  const [verb, object] = titleOf(position, order);
  const odds = plan.odds[index];
  const refusals = faultsAt(draft.refusals, index);
  const isTouched = touched === subjectOf(order);

  const shift = (icon: "up" | "down", label: string, to: number): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      disabled={!canSwap(orders, index, to)}
      onClick={() => draft.set(reorder(orders, index, to))}
    />
  );
  return (
    <li className={`order${isTouched ? " touched" : ""}${refusals.length > 0 ? " refused" : ""}`}>
      <fieldset disabled={draft.isReady} aria-label={`${verb} ${object}`}>
        <p className="order-title">
          <span className={`verb ${verb.toLowerCase()}`}>{verb}</span> {object}
        </p>
        <div className="order-fields">
          <OrderFields
            position={position}
            orders={orders}
            order={order}
            onChange={(next) => draft.set(orders.with(index, next))}
          />
          {odds && (
            <p className="odds">
              <b>{percent(odds.chance)}</b> to win
              {odds.ifHeldOut !== null && <small>{percent(odds.ifHeldOut)} if held out</small>}
            </p>
          )}
        </div>
        <div className="order-buttons">
          {shift("up", "Earlier", index - 1)}
          {shift("down", "Later", index + 1)}
          <IconButton
            icon="close"
            label="Remove"
            onClick={() => draft.set(orders.toSpliced(index, 1))}
          />
        </div>
      </fieldset>
      <Faults faults={refusals} />
      <Faults tone="warning" faults={faultsAt(draft.warnings, index)} />
    </li>
  );
}

const VERBS: Readonly<Record<Order["kind"], string>> = {
  colonize: "Bid",
  reinforce: "Reinforce",
  move: "March",
  claim: "Claim",
  chooseCapital: "Capital",
  tradeCards: "Trade",
  attack: "Attack",
  occupy: "Occupy",
  fortify: "Fortify",
  endTurn: "End",
  buildStation: "Station",
  hireCommander: "Commander",
  bidInitiative: "Initiative",
};

function titleOf(position: Position, order: Order): [verb: string, object: string] {
  const { atlas, you } = position;
  const verb =
    order.kind === "move" && isHostile(position, order.to) ? VERBS.attack : VERBS[order.kind];
  if ("from" in order) return [verb, `${atlas.nameOf(order.from)} → ${atlas.nameOf(order.to)}`];
  if ("territory" in order) return [verb, atlas.nameOf(order.territory)];
  if ("cards" in order) return [verb, namesOfCards(atlas, you, order.cards)];
  if (order.kind === "occupy") return [verb, atlas.nameOf(you.occupy?.to ?? "")];
  return [verb, order.kind === "endTurn" ? "the turn" : "bid"];
}
