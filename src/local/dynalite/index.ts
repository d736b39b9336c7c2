/** This folder relies on how dynalite works inside, which is why its version is pinned. */
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { dynamoClient } from "../../app/clients";
import { type Call, directTarget, type Reply } from "../direct";
import { close, listen, type Running } from "../listen";
import { callDynalite } from "./call";
import { closeIteratorsAfterQueries } from "./mend";

export interface Dynalite extends Running {
  readonly client: DynamoDBClient;
  /** For other processes, such as the operator's commands. */
  readonly port: number;
}

/** With its data in a folder, or else in memory. */
export async function startDynalite(path?: string): Promise<Dynalite> {
  closeIteratorsAfterQueries();
  const server = dynalite({ path, createTableMs: 0 });
  const calls = new Set<Promise<Reply>>();
  let isStopping = false;

  // A call that met a closed database would make dynalite throw where nothing can catch it.
  async function answer(call: Call): Promise<Reply> {
    if (isStopping) throw new Error("The table has been stopped");
    const reply = callDynalite(server, call);
    calls.add(reply);
    return reply.finally(() => calls.delete(reply));
  }

  return {
    client: dynamoClient(directTarget(answer)),
    port: await listen(server),
    async stop() {
      isStopping = true;
      await Promise.allSettled(calls);
      await close(server);
    },
  };
}
