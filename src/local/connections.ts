import type { WebSocket } from "ws";
import type { Call, Reply } from "./direct";

/** The most that API Gateway carries in one frame, either way. */
export const FRAME_BYTES = 32 * 1024;

/** API Gateway's `@connections`, by which a function posts to an open socket or closes it. */
export function connectionsApi(open: ReadonlyMap<string, WebSocket>): (call: Call) => Reply {
  return ({ method, path, body }) => {
    const socket = open.get(decodeURIComponent(path.split("/").at(-1) ?? ""));
    if (!socket || socket.readyState !== socket.OPEN) return failure(410, "GoneException");
    if (body.length > FRAME_BYTES) return failure(413, "PayloadTooLargeException");
    if (method === "DELETE") socket.close(1000);
    else socket.send(body, { binary: false });
    return { statusCode: 200, headers: {}, body: Buffer.alloc(0) };
  };
}

function failure(statusCode: number, type: string): Reply {
  return { statusCode, headers: { "x-amzn-errortype": type }, body: Buffer.from("{}") };
}
