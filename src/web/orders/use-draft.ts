import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { RequestFailed } from "../../client";
import { useApi } from "../api/api";
import { type Fault, faultOf } from "../api/fault";
import { useGame } from "../game/game-context";
import { SubmitOrdersDocument, type SubmitOrdersMutation } from "../generated/operations";
import { useStored } from "../storage";
import { type Setback, settle, type Unsent, unsentSchema } from "./draft";
import { type Order, parseOrders, toInput } from "./order";

export interface Draft {
  readonly orders: readonly Order[];
  readonly isReady: boolean;
  /** The server holds these very orders. */
  readonly isSaved: boolean;
  readonly setback: Setback | null;
  /** Why the server will not take these orders as they are. */
  readonly refusals: readonly Fault[];
  readonly warnings: readonly Fault[];
  /** Changes the orders, and saves them soon; at once if `ready`. */
  set(orders: readonly Order[], ready?: boolean): void;
  /** After a `late` or `conflict` setback: sends the same orders for the game as it is now. */
  insist(): void;
  discard(): void;
}

/** Waits for a pause in the clicking, since a step takes only so many submissions. */
const SAVE_AFTER_MS = 800;

/** The seat's orders for the open step: those being edited, or else those that the server holds. */
export function useDraft(): Draft {
  const { client } = useApi();
  const { game, accept } = useGame();
  const { step, you } = game;
  const [unsent, setUnsent] = useStored(`draft:${game.id}:${you?.seat}`, unsentSchema);
  const [setback, setSetback] = useState<Setback | null>(null);
  const [warned, setWarned] = useState<{ step: number; warnings: readonly Fault[] }>();
  const [isSending, setSending] = useState(false);

  const onReply = useEffectEvent((sent: Unsent, reply: SubmitOrdersMutation["payload"]) => {
    const next = settle(sent, unsent, reply);
    if (reply.game) accept(reply.game);
    if (!next.unsent) setWarned({ step: sent.step, warnings: reply.warnings });
    setUnsent(next.unsent);
    setSetback(next.setback);
  });

  const onFailure = useEffectEvent((sent: Unsent, error: unknown) => {
    const isPassing = error instanceof RequestFailed && error.code === "UNAVAILABLE";
    if (isPassing || sent !== unsent) return;
    setUnsent({ ...sent, ready: false });
    setSetback({ kind: "refused", faults: [faultOf(error)] });
  });

  // One request at a time, so that each knows the revision that the one before it made.
  const due = game.status === "ACTIVE" && !isSending && !setback ? unsent : null;
  const send = useEffectEvent(() => {
    if (!due) return;
    const { orders, revision, ...rest } = due;
    const input = {
      ...rest,
      gameId: game.id,
      orders: orders.map(toInput),
      expectedRevision: revision,
    };
    setSending(true);
    client
      .request(SubmitOrdersDocument, { input })
      .then(
        ({ payload }) => onReply(due, payload),
        (error: unknown) => onFailure(due, error),
      )
      .finally(() => setSending(false));
  });
  useEffect(() => {
    if (!due) return;
    const timer = setTimeout(send, due.ready ? 0 : SAVE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [due]);
  useEffect(() => () => send(), []);

  const saved = useMemo(() => parseOrders(you?.orders ?? []), [you?.orders]);
  const current = unsent?.step === step ? unsent : null;
  function want(next: Unsent | null): void {
    setUnsent(next);
    setSetback(null);
    setWarned(undefined);
  }
  const revision = you?.revision ?? 0;

  return {
    orders: current?.orders ?? saved,
    isReady: current?.ready ?? you?.ready ?? false,
    isSaved: !current,
    // Whatever held them up, orders for a step that has closed are late.
    setback: setback && !current ? { ...setback, kind: "late" } : setback,
    refusals: current && setback?.kind === "refused" ? setback.faults : [],
    warnings: warned?.step === step ? warned.warnings : [],
    set: (orders, ready = false) =>
      want({ step, revision: current?.revision ?? revision, orders, ready }),
    insist: () => want(unsent && { ...unsent, step, revision }),
    discard: () => want(null),
  };
}
