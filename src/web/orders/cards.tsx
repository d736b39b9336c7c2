import type { ReactNode } from "react";
import type { CardSymbol } from "../../../schema/generated/inputs";
import { useGame } from "../game/game-context";
import { armies } from "../words";
import { namesOfCards } from "./hand";
import { insert } from "./list";
import type { Draft } from "./use-draft";

const SYMBOLS: Readonly<Record<CardSymbol, string>> = {
  INFANTRY: "♙",
  CAVALRY: "♘",
  ARTILLERY: "♖",
  WILD: "★",
};
const MOST_SETS = 4;

/** The hand, and the sets in it. `draft` is null while no orders can be given. */
export function Cards({ draft }: { draft: Draft | null }): ReactNode {
  const { game, atlas } = useGame();
  const { you } = game;
  if (!you || you.cards.length === 0) return null;

  const traded =
    draft?.orders.flatMap((order) => (order.kind === "tradeCards" ? order.cards : [])) ?? [];
  // What a second set is worth is known only once the first has been traded.
  const canTrade = draft && traded.length === 0 && you.availableOrders.includes("TRADE_CARDS");
  const offers = canTrade ? you.sets.slice(0, MOST_SETS) : [];
  // On a phone, a set under the list of orders would go unnoticed.
  const isFirst = offers.length > 0 && (you.phase === "TRADE" || draft?.orders.length === 0);
  return (
    <section className={isFirst ? "stack first" : "stack"}>
      <h2>Your cards</h2>
      {canTrade && you.phase === "TRADE" && (
        <p>Your hand is full: trade a set before anything else.</p>
      )}
      {draft &&
        offers.map((set) => (
          <button
            key={set.cards.join()}
            type="button"
            onClick={() =>
              draft.set(insert(draft.orders, { kind: "tradeCards", cards: [...set.cards] }))
            }
          >
            Trade {namesOfCards(atlas, you, set.cards)} for {armies(set.armies)}
          </button>
        ))}
      <ul className="hand">
        {you.cards.map(({ key, symbol }) => (
          <li key={key} className={traded.includes(key) ? "traded" : undefined}>
            <span aria-hidden="true">{SYMBOLS[symbol]}</span>
            <small>{symbol.toLowerCase()}</small>
            {namesOfCards(atlas, you, [key])}
          </li>
        ))}
      </ul>
      {game.nextTradeValue !== null && (
        <p className="quiet">The next set is worth {armies(game.nextTradeValue)}.</p>
      )}
    </section>
  );
}
