import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename } from "node:path";
import { eventually, tempFolder } from "../support/server";

const LITTER = `
  import { mkdtempSync, readFileSync } from "node:fs";
  import { tmpdir } from "node:os";
  import { confineTemporaryFiles } from "./scripts/scratch.mjs";
  confineTemporaryFiles();
  console.log(mkdtempSync(tmpdir() + "/litter-"));
  // Busy, as a benchmark is, until its input ends.
  readFileSync(0);`;

test.each([
  ["comes to its end", (child) => child.stdin.end()],
  ["is interrupted", (child) => child.kill("SIGINT")],
  ["is killed", (child) => child.kill("SIGKILL")],
])("a script that %s leaves no temporary file", async (_, end) => {
  const { path } = tempFolder();
  const child = spawn(process.execPath, ["--input-type=module", "--eval", LITTER], {
    env: { TMPDIR: path, TEMP: path },
  });
  await once(child.stdout, "data");
  expect(readdirSync(path, { recursive: true })).toContainEqual(expect.stringContaining("litter-"));

  end(child);

  await once(child, "exit");
  await eventually(() => readdirSync(path).length === 0);
});

test("the tests' own temporary files are confined", () => {
  expect(basename(tmpdir())).toMatch(/^hegemon-/);
});
