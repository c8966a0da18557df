import { drawNumbers } from "#maths/lottery/lotteries";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { lapse } from "#modules/base/approvals";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { drawMoves } from "./rules.ts";
import { cancellingDraw } from "./second-person.ts";
import { lockDraw, type StoredDraw, ticketIdsOf } from "./store.ts";

/** An official draw has no seed, and waits for staff instead. */
export async function drawIfOpen(platform: Platform, tx: Tx, id: bigint): Promise<void> {
  const draw = await lockDraw(tx, id);
  if (draw?.state !== "open") return;

  const changes = draw.sealedServerSeed
    ? await drawFromSeeds(platform, tx, draw, draw.sealedServerSeed)
    : { state: drawMoves.open.await };
  await tx
    .updateTable("lotteryDraws")
    .set({ ...changes, version: draw.version + 1 })
    .where("id", "=", id)
    .execute();
}

async function drawFromSeeds(
  { keyring }: Platform,
  tx: Tx,
  draw: StoredDraw,
  sealedServerSeed: string,
): Promise<Partial<Pick<StoredDraw, "state" | "clientSeed" | "numbers">>> {
  await lapse(tx, cancellingDraw, draw.id);
  const clientSeed = await hashBetIds(ticketIdsOf(tx, draw.id));
  const floats = sharedRoundFloats(keyring.open(sealedServerSeed).toString(), clientSeed);
  return { state: drawMoves.open.draw, clientSeed, numbers: drawNumbers(draw.kind, floats) };
}
