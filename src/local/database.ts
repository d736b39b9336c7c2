import { join } from "node:path";
import { type DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import dynalite from "dynalite";
import { dynamoClient } from "../app/clients";
import { directTarget } from "./direct";
import { callDynalite } from "./dynalite-calls";
import { CannotStart, close, listen, type Running } from "./listen";
import { lockFolder } from "./lock";
import { createTable, untilActive } from "./provision";

const TABLE_NAME = "hegemon";

export interface Database extends Running {
  readonly client: DynamoDBClient;
  /** For the operator's commands, which run in a process of their own. */
  readonly port: number;
  readonly tableName: string;
}

/** DynamoDB, played by dynalite, with its data in a folder. */
export async function startDatabase(folder: string): Promise<Database> {
  const lock = await lockFolder(folder);
  const server = dynalite({ path: join(folder, "table"), createTableMs: 0 });
  const port = await listen(server);
  const client = dynamoClient(directTarget((call) => callDynalite(server, call)));
  await createTable(client, TABLE_NAME);
  if (!(await untilActive(client, TABLE_NAME))) {
    throw new CannotStart(
      `The table in ${JSON.stringify(folder)} was never fully created, and holds no games. Delete the folder.`,
    );
  }
  if (lock.afterCrash) await reindex(client);

  return {
    client,
    port,
    tableName: TABLE_NAME,
    async stop() {
      client.destroy();
      await close(server);
      await lock.stop();
    },
  };
}

/**
 * dynalite writes an item's index entries before the item, so a kill in between can leave a game
 * that is due out of the sweeper's sight. Writing each indexed item again puts its entries back.
 */
async function reindex(client: DynamoDBClient): Promise<void> {
  const FilterExpression = "attribute_exists(dueAt) OR attribute_exists(listKey)";
  for await (const page of paginateScan({ client }, { TableName: TABLE_NAME, FilterExpression })) {
    for (const Item of page.Items ?? []) {
      await client.send(new PutItemCommand({ TableName: TABLE_NAME, Item }));
    }
  }
}
