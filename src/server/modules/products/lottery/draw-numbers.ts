import { sql } from "kysely";
import { randomnessOf } from "#maths/beacon";
import { drawNumbers } from "#maths/lottery/lotteries";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { lapse } from "#modules/base/approvals";
import { collectSignatures, type NamedBeacon } from "#modules/base/fairness";
import type { Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { drawMoves } from "./rules.ts";
import { cancellingDraw } from "./second-person.ts";
import { isUnfinished, lockDraw, type StoredDraw, ticketIdsOf } from "./store.ts";

const MOST_BEACONS_A_SWEEP = 200;

export const awaitsBeacon = sql<boolean>`(
  state = 'open' and beacon_round is not null and beacon_signature is null)`;

export async function fetchBeacons(platform: Platform): Promise<void> {
  const { db, clock } = platform;
  const awaited = await db
    .selectFrom("lotteryDraws")
    .select(["id", "beaconChain", "beaconRound"])
    .where(isUnfinished)
    .where(awaitsBeacon)
    .where("drawsAt", "<=", clock.now())
    .orderBy("drawsAt")
    .limit(MOST_BEACONS_A_SWEEP)
    .$narrowType<NamedBeacon>()
    .execute();
  await collectSignatures(platform, awaited, ({ id }, beaconSignature) =>
    db.updateTable("lotteryDraws").set({ beaconSignature }).where("id", "=", id).execute(),
  );
}

/** An official draw has no seed, and waits for staff instead. */
export async function drawIfOpen(platform: Platform, tx: Tx, id: bigint): Promise<void> {
  const draw = await lockDraw(tx, id);
  if (draw?.state !== "open" || (draw.beaconRound && !draw.beaconSignature)) return;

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
  const clientSeed = draw.beaconSignature
    ? randomnessOf(draw.beaconSignature)
    : await hashBetIds(ticketIdsOf(tx, draw.id));
  const floats = sharedRoundFloats(keyring.open(sealedServerSeed).toString(), clientSeed);
  return { state: drawMoves.open.draw, clientSeed, numbers: drawNumbers(draw.kind, floats) };
}
