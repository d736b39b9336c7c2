import { useMemo, useState } from "react";
import type { Board } from "../game/board";
import { useGame } from "../game/game-context";
import type { Marks } from "../map/scene";
import { type Brush, brushFor } from "./brush";
import { type Click, click, prospects } from "./clicks";
import { type Forecast, forecast } from "./forecast";
import { subjectOf } from "./list";
import { marksOfPlan } from "./marks";
import type { Position } from "./position";
import { choicesFor } from "./tools";
import { type Draft, useDraft } from "./use-draft";
import { useTeamOrders } from "./use-team-orders";

/** The making of one step's orders. */
export interface Planner {
  readonly position: Position;
  readonly plan: Forecast;
  /** Null while a click would do nothing, as when the seat is ready. */
  readonly brush: Brush | null;
  readonly choices: readonly string[];
  /** The odds of attacking each of `choices` from the brush's origin. */
  readonly odds: ReadonlyMap<string, number>;
  readonly marks: Marks;
  /** The subject of the order that the last click made. */
  readonly touched: string | undefined;
  setBrush(change: Partial<Brush>): void;
  pick(territory: string | null): void;
}

type Chosen = Partial<Brush> & { readonly step: number; readonly touched?: string };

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
    const brush = isReady ? null : brushFor(position, plan, chosen);
    const choices = brush ? choicesFor(position, plan, brush.tool, brush.origin) : [];
    const odds = brush?.origin
      ? prospects(position, orders, brush.tool, brush.origin)
      : new Map<string, number>();
    return { chosen, position, plan, brush, choices, odds };
  }, [isPresent, you, remembered, step, atlas, rules, board, seats, orders, isReady]);
  if (!view) return { draft, planner: null };

  const { chosen, position, brush } = view;
  function pick(territory: string | null): void {
    const result: Click =
      brush && territory !== null
        ? click(position, orders, brush, territory)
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
      marks: marksOfPlan({ ...view, origin: brush?.origin ?? null }, orders, teamOrders),
      touched: chosen.touched,
      setBrush: (change) => setChosen({ ...chosen, origin: null, ...change }),
      pick,
    },
  };
}
