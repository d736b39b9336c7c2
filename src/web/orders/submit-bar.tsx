import type { ReactNode } from "react";
import { useGame } from "../game/game-context";
import { namesOfSeats } from "../seats/names";
import { Faults } from "../ui/faults";
import { faultsAt } from "./draft";
import { setOnly } from "./list";
import type { Draft } from "./use-draft";
import type { Planner } from "./use-planner";

interface Props {
  readonly planner: Planner;
  readonly draft: Draft;
}

export function SubmitBar({ planner, draft }: Props): ReactNode {
  const { seats, waitingFor, activeSeat } = useGame().game;
  const { orders, isReady, isSaved, setback } = draft;

  function status(): string {
    if (setback && !isSaved) return "Not saved";
    if (!isSaved) return isReady ? "Sending…" : "Saving…";
    if (!isReady) return orders.length > 0 ? "Draft saved" : "No orders yet";
    if (waitingFor.length === 0) return "Everyone is ready";
    return `Waiting for ${namesOfSeats(seats, waitingFor)}`;
  }

  return (
    <div className="submit-bar">
      <Faults faults={faultsAt(draft.refusals, null)} />
      <p role="status" className="quiet clamped">
        {status()}
      </p>
      {!isReady && <ReadyButtons planner={planner} draft={draft} />}
      {isReady && activeSeat === null && (
        <button type="button" onClick={() => draft.set(orders)}>
          Change orders
        </button>
      )}
    </div>
  );
}

function ReadyButtons({ planner, draft }: Props): ReactNode {
  if (planner.position.you.phase !== "ORDERS")
    return <ClassicButtons planner={planner} draft={draft} />;
  return (
    <button type="button" className="primary" onClick={() => draft.set(draft.orders, true)}>
      Ready
    </button>
  );
}

/** A classic turn takes as many submissions as the player likes. */
function ClassicButtons({ planner: { position, plan }, draft }: Props): ReactNode {
  const { phase } = position.you;
  const { orders } = draft;
  const last = orders.at(-1)?.kind;
  const endsTurn = last === "fortify" || last === "endTurn";
  const canEnd = phase === "ATTACK" || (phase === "REINFORCE" && plan.pool === 0);
  const label = orders.some(({ kind }) => kind === "attack") ? "Roll the dice" : "Confirm";
  return (
    <>
      {canEnd && (
        <button
          type="button"
          className={endsTurn ? "primary" : undefined}
          onClick={() => draft.set(endsTurn ? orders : setOnly(orders, { kind: "endTurn" }), true)}
        >
          End turn
        </button>
      )}
      {/* The server would take an empty list as the end of the turn. */}
      {!(canEnd && endsTurn) && (
        <button
          type="button"
          className="primary"
          disabled={orders.length === 0}
          onClick={() => draft.set(orders, true)}
        >
          {label}
        </button>
      )}
    </>
  );
}
