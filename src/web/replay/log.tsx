import { memo, type ReactNode, useState } from "react";
import { useGame } from "../game/game-context";
import type { EventFragment, StepFragment } from "../generated/operations";
import { lookOf } from "../seats/looks";
import { nameOfSeat } from "../seats/names";
import { Mark } from "../seats/seat-mark";
import { listOf } from "../words";
import type { BattleEvent } from "./beats";
import { Roll } from "./dice";
import { turnName } from "./history";
import type { Playback } from "./use-playback";

const STEPS_SHOWN = 12;

/** What has happened up to the moment on show, newest first. The slider leads to earlier steps. */
export function Log({ playback: { history, head, beat } }: { playback: Playback }): ReactNode {
  const steps = history.slice(Math.max(0, head.step + 1 - STEPS_SHOWN), head.step + 1).reverse();
  return (
    <div className="log">
      {[...new Set(steps.map(({ turn }) => turn))].map((turn) => (
        <section key={turn}>
          <h2>{turnName(turn)}</h2>
          <ul>
            {steps
              .filter((step) => step.turn === turn)
              .map((step) => (
                <Events
                  key={step.step}
                  step={step}
                  count={step.step === head.step ? beat?.eventCount : undefined}
                />
              ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

const Events = memo(function Events(props: { step: StepFragment; count?: number }): ReactNode {
  const events = props.step.events.slice(0, props.count);
  return events.map((event, index) => <Entry key={index} event={event} />).reverse();
});

/** Every event has a `summary`, so kinds that this page has never heard of are shown too. */
function Entry({ event }: { event: EventFragment }): ReactNode {
  return (
    <li>
      {"seat" in event ? <Mark look={lookOf(event.seat)} /> : <span className="mark" />}
      {"rolls" in event ? (
        <Battle battle={event} />
      ) : (
        <span className={"seat" in event ? undefined : "quiet"}>
          {event.summary}
          {"bids" in event && <LosingBids bids={event.bids.slice(1)} />}
        </span>
      )}
    </li>
  );
}

function LosingBids({ bids }: { bids: readonly { seat: number; armies: number }[] }): ReactNode {
  const { seats } = useGame().game;
  const losers = bids.map(({ seat, armies }) => `${nameOfSeat(seats, seat)} bid ${armies}`);
  return losers.length > 0 && <span className="quiet"> {listOf(losers)}.</span>;
}

function Battle({ battle }: { battle: BattleEvent }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{battle.summary}</summary>
      {isOpen && battle.rolls.map((roll, index) => <Roll key={index} roll={roll} />)}
    </details>
  );
}
