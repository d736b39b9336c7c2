import type { SQSBatchResponse } from "aws-lambda";
import { gameIdOfMessage } from "../aws/wake-message";
import { resolveDueSteps } from "../games/turns/resolve";
import { retireIfOver } from "../games/turns/retire";
import { publish } from "../graphql/socket/publisher";
import type { SocketServices } from "../graphql/socket/services";
import { toError } from "../runtime";
import type { QueueEvent } from "./events";

export type ResolverHandler = (event: QueueEvent) => Promise<SQSBatchResponse>;

/** Attends once to each game that a batch names. Only a failed game's messages come again. */
export function resolverHandler(services: SocketServices): ResolverHandler {
  return async ({ Records }) => {
    const runs = new Map<string, Promise<void>>();
    const failures = await Promise.all(
      Records.map(async ({ messageId, body }) => {
        let gameId = "unknown";
        try {
          gameId = gameIdOfMessage(body);
          if (!runs.has(gameId)) runs.set(gameId, attend(services, gameId));
          await runs.get(gameId);
          return [];
        } catch (error) {
          services.log.error("A game could not be attended to", { gameId, error: toError(error) });
          return [{ itemIdentifier: messageId }];
        }
      }),
    );
    return { batchItemFailures: failures.flat() };
  };
}

/** It publishes even if nothing was due: an earlier attempt may have died just before doing so. */
async function attend(services: SocketServices, gameId: string): Promise<void> {
  const head = await resolveDueSteps(services, gameId).finally(() => publish(services, gameId));
  if (head) await retireIfOver(services, head);
}
