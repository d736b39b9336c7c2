/** `npm test` runs the start of each batch of seeded cases, and test/ci/full-batches all of it. */
import { expert } from "../../src/bots/expert";
import { BOTS } from "../../src/bots/registry";

const isFull = Boolean(process.env.FULL_BATCHES);

/** How many cases to run. */
export function batch(full: number): number {
  return isFull ? full : Math.ceil(full / 3);
}

/** Who plays in them. `expert` takes many times as long as the others. */
export const BATCH_BOTS = isFull ? BOTS : BOTS.filter((bot) => bot !== expert);
