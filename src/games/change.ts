import { type Answer, accept } from "../faults";
import { untilUncontended } from "../runtime";
import { type Game, loadGame, maySee, noSuchGame, seatStatus, type Visitor } from "./game";
import type { Head } from "./head";
import { expireIfDue } from "./lobby/seating";
import type { Services } from "./ports";
import { sealIfDue, waitingFor } from "./seal";
import { wakeAfterChange } from "./wake";

/** Answers with the next head, or with the same one if there is nothing to do. May run again. */
export type Decision = (game: Game, nowMs: number) => Answer<Head> | Promise<Answer<Head>>;

/**
 * The only way a head changes: read it consistently, decide, and write on condition that nobody
 * else has. An overdue step is sealed before the decision, so nothing late slips into it, and again
 * after, so the write that leaves nobody to wait for is the write that seals.
 */
export function changeHead(
  services: Services,
  id: string,
  decide: Decision,
): Promise<Answer<Game>> {
  async function attempt(): Promise<Answer<Game> | undefined> {
    const stored = await loadGame(services, id, "strong");
    if (!stored) return noSuchGame(id);
    const nowMs = services.clock.nowMs();
    const decided = await decide(
      { ...stored, head: sealIfDue(expireIfDue(stored.head, nowMs), nowMs) },
      nowMs,
    );
    if (!decided.ok) return decided;

    const next = sealIfDue(decided.value, nowMs);
    if (next === stored.head) return accept(stored);
    const head = succeed(stored.head, next, nowMs);
    return (await services.games.writeHead(head)) ? accept({ ...stored, head }) : undefined;
  }
  return services.lineUp(id, () => untilUncontended(services, attempt));
}

/** A change on a player's behalf: it needs sight of the game, and has the resolver follow up. */
export async function changeGame(
  services: Services,
  id: string,
  visitor: Visitor,
  decide: Decision,
): Promise<Answer<Game>> {
  const answer = await changeHead(services, id, (game, nowMs) =>
    maySee(game, visitor) ? decide(game, nowMs) : noSuchGame(id),
  );
  if (answer.ok) await wakeAfterChange(services, answer.value.head);
  return answer;
}

function succeed(before: Head, after: Head, nowMs: number): Head {
  const news =
    publicFace(before) === publicFace(after)
      ? {}
      : { version: before.version + 1, changedAtMs: nowMs };
  return { ...after, ...news, writes: before.writes + 1 };
}

/** All that every viewer can learn from a head. A draft leaves it as it was. */
function publicFace(head: Head): string {
  const seats = head.seats.map((seat) => [
    seat.number,
    seat.player,
    seat.team,
    seatStatus(head, seat),
    seat.votedToEnd,
  ]);
  return JSON.stringify([head.status, head.hostId, head.step, waitingFor(head), seats]);
}
