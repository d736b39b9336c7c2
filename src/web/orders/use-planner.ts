import { useMemo, useState } from "react";
import type { Board } from "../game/board";
import { useGame } from "../game/game-context";
import type { Marks } from "../map/scene";
import { type Click, click, type Hand, prospects } from "./clicks";
import { type Forecast, forecast } from "./forecast";
import { subjectOf } from "./list";
import { marksOfPlan } from "./marks";
import type { Position } from "./position";
import { choicesFor, suggestedTool, toolsFor } from "./tools";
import { type Draft, useDraft } from "./use-draft";
import { useTeamOrders } from "./use-team-orders";

/** The making of one step's orders. */
export interface Planner {
  readonly position: Position;
  readonly plan: Forecast;
  /** Null while a click would do nothing, as when the seat is ready. */
  readonly hand: Hand | null;
  readonly choices: readonly string[];
  /** The odds of attacking each of `choices` from the hand's origin. */
  readonly odds: ReadonlyMap<string, number>;
  readonly marks: Marks;
  /** The subject of the order that the last click made. */
  readonly touched: string | undefined;
  hold(change: Partial<Hand>): void;
  pick(territory: string | null): void;
}

type Chosen = Partial<Hand> & { readonly step: number; readonly touched?: string };

const LARGE_POOL = 15;

/** There is a planner only while the present is on show, and the step wants the viewer's orders. */
export function usePlanner(
  board: Board,
  isPresent: boolean,
): { draft: Draft; planner: Planner | null } {
  const { game, atlas, rules } = useGame();
  const { step, seats, you } = game;
  const draft = useDraft();
  const { orders, isReady } = draft;
  const teamOrders = useTeamOrders();
  const [remembered, setChosen] = useState<Chosen>({ step });

  const view = useMemo(() => {
    if (!isPresent || !you?.phase) return null;
    const chosen: Chosen = remembered.step === step ? remembered : { step };
    const position = { atlas, rules, board, seats, you };
    const plan = forecast(position, orders);
    const isUsable =
      chosen.tool &&
      toolsFor(position, plan).includes(chosen.tool) &&
      choicesFor(position, plan, chosen.tool, null).length > 0;
    const tool = isReady ? null : (isUsable && chosen.tool) || suggestedTool(position, plan);
    const hand = tool && {
      tool,
      origin:
        chosen.origin && choicesFor(position, plan, tool, null).includes(chosen.origin)
          ? chosen.origin
          : null,
      amount: chosen.amount ?? (you.pool >= LARGE_POOL ? 5 : 1),
      unit: chosen.unit ?? null,
    };
    const choices = hand ? choicesFor(position, plan, hand.tool, hand.origin) : [];
    const odds = hand?.origin
      ? prospects(position, orders, hand.tool, hand.origin)
      : new Map<string, number>();
    return { chosen, position, plan, hand, choices, odds };
  }, [isPresent, you, remembered, step, atlas, rules, board, seats, orders, isReady]);
  if (!view) return { draft, planner: null };

  const { chosen, position, hand } = view;
  function pick(territory: string | null): void {
    const result: Click =
      hand && territory !== null
        ? click(position, orders, hand, territory)
        : { orders, origin: null };
    if (result.orders !== orders) draft.set(result.orders);
    setChosen({
      ...chosen,
      origin: result.origin,
      touched: result.order && subjectOf(result.order),
    });
  }

  return {
    draft,
    planner: {
      ...view,
      marks: marksOfPlan({ ...view, origin: hand?.origin ?? null }, orders, teamOrders),
      touched: chosen.touched,
      hold: (change) => setChosen({ ...chosen, origin: null, ...change }),
      pick,
    },
  };
}
