import type { Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Round } from "./store.ts";

export async function publishSettled(tx: Tx, rounds: Round[]): Promise<void> {
  const settled = rounds.filter((round) => round.status === "settled");
  if (settled.length === 0) return;
  await publish(tx, "rounds.settled", { roundIds: settled.map((round) => String(round.id)) });
}
