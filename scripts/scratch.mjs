import { spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It tries again, because a child process may still be writing as it stops. */
const REMOVAL = { recursive: true, force: true, maxRetries: 5 };

/** Its input closes when its parent ends. */
const JANITOR = `process.stdin.resume().on("close", () =>
  require("node:fs").rmSync(process.argv[1], ${JSON.stringify(REMOVAL)}));`;

/**
 * A new folder that lasts as long as this process, however that ends.
 * @param {string} parent
 * @returns {string}
 */
export function scratchFolder(parent) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "hegemon-"));
  process.once("exit", () => rmSync(folder, REMOVAL));
  // A signal skips "exit", and a handler for it would keep Ctrl-C from stopping a busy loop.
  spawn(process.execPath, ["--input-type=commonjs", "--eval", JANITOR, folder], {
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
    windowsHide: true,
  }).unref();
  return folder;
}

/**
 * Makes a scratch folder the temporary folder of this process and its children, so that nothing
 * stays of what they and their libraries put there.
 * @returns {void}
 */
export function confineTemporaryFiles() {
  const folder = scratchFolder(tmpdir());
  Object.assign(process.env, { TMPDIR: folder, TEMP: folder, TMP: folder });
}
