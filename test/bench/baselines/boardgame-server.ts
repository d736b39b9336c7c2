/** boardgame.io's server with its file storage, in the folder given. It tells its parent the port. */
import { requireRival, rivalGame } from "./boardgame-game";

const { FlatFile, Server } = requireRival("boardgame.io/server");
const server = Server({
  games: [false, true].map((deltaState) => rivalGame({ deltaState })),
  db: new FlatFile({ dir: process.argv[2] }),
  origins: false,
});
// `port` goes to Node's `listen` as it is, which is the only way to name a host.
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
// Its storage looks for expired files every two minutes, and dies of one that is being written.
requireRival("node-persist").stopExpiredKeysInterval();
process.send(appServer.address().port);
process.on("disconnect", () => process.exit());
