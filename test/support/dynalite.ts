import dynalite from "dynalite";
import { dynamoClient } from "../../src/app/clients";
import { dynamoTable } from "../../src/aws/dynamo-table";
import { directTarget } from "../../src/local/direct";
import { callDynalite } from "../../src/local/dynalite-calls";
import { close, listen } from "../../src/local/listen";
import { createTable, untilActive } from "../../src/local/provision";

/** dynalite in memory, for the length of a test file. Answers with a maker of empty tables. */
export function useDynalite() {
  const server = dynalite({ createTableMs: 0 });
  const client = dynamoClient(directTarget((call) => callDynalite(server, call)));
  let tables = 0;
  beforeAll(() => listen(server));
  afterAll(async () => {
    client.destroy();
    await close(server);
  });
  return async () => {
    const tableName = `table-${++tables}`;
    await createTable(client, tableName);
    await untilActive(client, tableName);
    return { client, tableName };
  };
}

/** The same, as the `Table` port. */
export function useDynaliteTables() {
  const newTable = useDynalite();
  return async (runtime) => {
    const { client, tableName } = await newTable();
    return dynamoTable(client, tableName, runtime);
  };
}
