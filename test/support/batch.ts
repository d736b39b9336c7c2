/** `npm test` runs the start of each batch of seeded cases, and test/ci/full-batches all of it. */
import { greedy } from "../../src/bots/greedy";
import { random } from "../../src/bots/random";
import { BOTS } from "../../src/bots/registry";

const isFull = Boolean(process.env.FULL_BATCHES);

/** How many cases to run. */
export function batch(full: number): number {
  return isFull ? full : Math.ceil(full / 3);
}

/** Who plays in them. `expert` takes many times as long as the others. */
export const BATCH_BOTS = isFull ? BOTS : [random, greedy];
