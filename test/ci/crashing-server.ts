import { clientOf, postTo } from "../support/player";
import { spawnServer, tempFolder } from "../support/server";

const MOST_SENDS = 50;

/** A local server that can be killed, and a client of it that does what the API's docs advise. */
export function crashingServer() {
  const folder = tempFolder();
  let running = spawnServer(folder.path);
  let isStopped = false;
  let interrupted = 0;

  /** Sends a request again after UNAVAILABLE, or if a kill took its reply. Never after an answer. */
  async function post(body, headers) {
    for (let sends = 0; sends < MOST_SENDS && !isStopped; sends++) {
      const life = running;
      const { url } = await life;
      try {
        const reply = await postTo(url, body, headers);
        if (reply.errors?.[0].extensions?.code !== "UNAVAILABLE") return reply;
      } catch (error) {
        if (life === running) throw error;
        interrupted++;
      }
    }
    throw new Error("The server never answered");
  }

  return {
    stranger: clientOf(post),
    /** How many requests have lost their reply to a kill. */
    interrupted: () => interrupted,
    /** Sends SIGKILL, and starts another server on the same folder. */
    async crash() {
      if (isStopped) throw new Error("The server was stopped");
      running = running.then(async (server) => {
        await server.stop("SIGKILL");
        return spawnServer(folder.path);
      });
      await running;
    },
    async stop() {
      isStopped = true;
      await (await running).stop("SIGKILL");
      folder.remove();
    },
  };
}
