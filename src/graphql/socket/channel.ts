import type { ExecutionResult, GraphQLFormattedError } from "graphql";
import { type Message, MessageType } from "graphql-ws";
import type { Sockets } from "../../games/ports";
import { LIMITS } from "../../limits";
import { codedError, toClientError } from "../errors";
import type { SocketServices } from "./services";

/** The way back to one operation of one client. Each call is false if the connection is gone. */
export interface Channel {
  /** `step` tells the client what to fetch if the payload is too large to push. */
  next(result: ExecutionResult, step?: number): Promise<boolean>;
  error(errors: readonly unknown[]): Promise<boolean>;
  complete(): Promise<boolean>;
}

export function sendMessage(
  sockets: Sockets,
  connectionId: string,
  message: Message,
): Promise<boolean> {
  return sockets.send(connectionId, JSON.stringify(message));
}

export function openChannel(
  { sockets, log }: SocketServices,
  {
    connectionId,
    operationId: id,
  }: { readonly connectionId: string; readonly operationId: string },
): Channel {
  const format = (error: unknown): GraphQLFormattedError => toClientError(log, error);

  function tooLarge(step?: number): GraphQLFormattedError[] {
    const advice = `This is over the ${LIMITS.pushBytes} bytes that can be pushed. Fetch it by query over HTTP.`;
    return [codedError("RESULT_TOO_LARGE", advice, { step, limit: "pushBytes" }).toJSON()];
  }

  function sendWithin(message: Message, instead: () => Message): Promise<boolean> {
    const text = JSON.stringify(message);
    if (Buffer.byteLength(text) <= LIMITS.pushBytes) return sockets.send(connectionId, text);
    return sendMessage(sockets, connectionId, instead());
  }

  return {
    next({ data, errors }, step) {
      const instead = (): Message => ({
        id,
        type: MessageType.Next,
        payload: { data: null, errors: tooLarge(step) },
      });
      const isGivenUp = errors?.some(({ extensions }) => extensions.limit === "replyValues");
      return isGivenUp
        ? sendMessage(sockets, connectionId, instead())
        : sendWithin(
            { id, type: MessageType.Next, payload: { data, errors: errors?.map(format) } },
            instead,
          );
    },
    error: (errors) =>
      sendWithin({ id, type: MessageType.Error, payload: errors.map(format) }, () => ({
        id,
        type: MessageType.Error,
        payload: tooLarge(),
      })),
    complete: () => sendMessage(sockets, connectionId, { id, type: MessageType.Complete }),
  };
}
