declare module "dynalite" {
  import type { Server } from "node:http";

  export default function dynalite(options: { path?: string; createTableMs?: number }): Server;
}

declare module "dynalite/db/index.js" {
  interface Store {
    readonly db: { values(range: object): { close(): Promise<void> } };
  }

  const stores: { create(options: object): Store };
  export default stores;
}
