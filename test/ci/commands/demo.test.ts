import { once } from "node:events";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { runCli, spawnCli } from "../../support/server";
import { refusal } from "./shorthand";

const dataFolders = () => readdirSync(tmpdir()).filter((name) => name.startsWith("hegemon-demo-"));

afterEach(() => expect(dataFolders()).toEqual([]));

test("it plays a colonize game to its end", async () => {
  const { code, stdout, stderr } = await runCli("demo", "--seed", "1");
  expect([code, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(
    /^Set-up[\s\S]*Turn 1\n.* with a bid of [\s\S]*Turn 2\n[\s\S]* won the game\./,
  );
});

test.each([
  ["Ctrl-C", (child) => child.kill("SIGINT")],
  ["a reader that has seen enough", (child) => child.stdout.destroy()],
])("it stops quietly for %s", async (_, stop) => {
  const { child, exited } = spawnCli(["demo", "--delay", "200"]);
  await once(child.stdout, "data");
  expect(dataFolders()).toHaveLength(1);

  stop(child);

  expect(await exited).toMatchObject({ code: 0, stderr: "" });
});

test("an unknown map gets one line", async () => {
  expect(await runCli("demo", "--map", "moon")).toEqual(refusal("moon"));
});
