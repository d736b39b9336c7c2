import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../../support/server";

const folder = tempFolder();
afterAll(folder.remove);

/** In a folder that lasts as long as the test file. */
export const pathOf = (name) => join(folder.path, name);

export function save(name, content) {
  writeFileSync(pathOf(name), content);
  return pathOf(name);
}

/** How a command ends that prints nothing but one line, which names the cause. */
export const refusal = (pattern, code = 2) => ({
  code,
  stdout: "",
  stderr: expect.stringMatching(new RegExp(`^hegemon: .*${pattern}.*\\n$`)),
});
