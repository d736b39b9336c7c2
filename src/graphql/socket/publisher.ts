import type { Subscription } from "../../games/ports";
import { type Delivery, deliver } from "./deliver";
import type { SocketServices } from "./services";
import { readNews } from "./topics";

/** Well within a function's timeout. What is left over goes back on the queue. */
const PUBLISH_MS = 10_000;

/** Called after a commit. A subscription stored too late for this list catches up by itself. */
export async function publish(services: SocketServices, gameId: string): Promise<void> {
  const { subscriptions } = services;
  const listed = await subscriptions.ofGame(gameId);
  await deliverAll(services, gameId, listed, (all) => subscriptions.advanceAll(gameId, all));
}

/** For a subscription that has just been stored. It knows of no others, so it stores its own cursor. */
export function catchUp(services: SocketServices, added: Subscription): Promise<void> {
  const { advance } = services.subscriptions;
  return deliverAll(services, added.gameId, [added], (all) => Promise.all(all.map(advance)));
}

/** Reads the head, which is so at least as new as the subscriptions, and brings each up to it. */
async function deliverAll(
  services: SocketServices,
  gameId: string,
  subscriptions: readonly Subscription[],
  storeCursors: (remaining: readonly Subscription[]) => Promise<unknown>,
): Promise<void> {
  const nowMs = services.clock.nowMs();
  const news = subscriptions.length > 0 ? await readNews(services, gameId, subscriptions) : null;
  if (!news) return;

  const failures: unknown[] = [];
  let hasMoved = false;
  const attempt = async (subscription: Subscription): Promise<Delivery[]> => {
    try {
      const isLive = nowMs < subscription.expiresAtMs;
      const delivery = isLive && (await deliver(services, subscription, news, nowMs + PUBLISH_MS));
      if (delivery) {
        hasMoved ||= delivery.subscription.cursor > subscription.cursor;
        return [delivery];
      }
      await services.subscriptions.remove(subscription);
      return [];
    } catch (error) {
      // One subscriber's failure must not keep the others waiting, nor have them told twice.
      failures.push(error);
      return [{ subscription, isOutOfTime: false }];
    }
  };

  const deliveries = (await Promise.all(subscriptions.map(attempt))).flat();
  if (hasMoved) await storeCursors(deliveries.map(({ subscription }) => subscription));
  if (failures.length > 0) throw failures[0];
  if (deliveries.some(({ isOutOfTime }) => isOutOfTime)) {
    await services.queue.send([{ gameId, delaySeconds: 0 }]);
  }
}
