/** This folder relies on how dynalite works inside, which is why its version is pinned. */
import type { DynamoDBClient } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { dynamoClient } from "../../app/clients";
import { directTarget } from "../direct";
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
  return {
    client: dynamoClient(directTarget((call) => callDynalite(server, call))),
    port: await listen(server),
    stop: () => close(server),
  };
}
