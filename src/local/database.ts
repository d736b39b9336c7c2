import { join } from "node:path";
import { type DynamoDBClient, PutItemCommand, paginateScan } from "@aws-sdk/client-dynamodb";
import { type Dynalite, startDynalite } from "./dynalite";
import { CannotStart } from "./listen";
import { lockFolder } from "./lock";
import { createTable, untilActive } from "./provision";

const TABLE_NAME = "hegemon";

export interface Database extends Dynalite {
  readonly tableName: string;
}

/** DynamoDB, played by dynalite, with its data in a folder. */
export async function startDatabase(folder: string): Promise<Database> {
  const lock = await lockFolder(folder);
  const { client, port, stop } = await startDynalite(join(folder, "table"));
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
      await stop();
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
