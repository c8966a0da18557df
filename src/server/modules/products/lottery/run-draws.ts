import { drawNumbers } from "#maths/lottery/lotteries";
import { hashBetIds, sharedRoundFloats } from "#maths/shared-round";
import { lapse } from "#modules/base/approvals";
import { inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { openDraws } from "./open-draws.ts";
import { drawMoves } from "./rules.ts";
import { cancellingDraw } from "./second-person.ts";
import { settleSomeTickets } from "./settle-tickets.ts";
import { isUnfinished, lockDraw, type StoredDraw, ticketIdsOf } from "./store.ts";

const MOST_DRAWS_A_TURN = 200;
const TURN_MILLISECONDS = 1_000;

/**
 * Opens the coming draws and works on those that are due, oldest first. Every process runs this:
 * each step takes the draw's lock and reads its state anew, so none is taken twice.
 * Says whether work is left, which happens when a large draw has used up its turn.
 */
async function runDraws(platform: Platform): Promise<boolean> {
  await openDraws(platform);
  const due = await findDueDraws(platform);
  const busyGames = new Set<string>();
  for (const { id, gameId } of due) {
    if (busyGames.has(gameId)) continue;
    if (!(await workOn(platform, id))) busyGames.add(gameId);
  }
  return busyGames.size > 0 || due.length === MOST_DRAWS_A_TURN;
}

export async function completeDueDraws(platform: Platform): Promise<void> {
  const { stopping } = platform.background;
  let isWorkLeft = true;
  while (isWorkLeft && !stopping.aborted) {
    isWorkLeft = await runDraws(platform);
  }
}

function findDueDraws({ db, clock }: Platform): Promise<{ id: bigint; gameId: string }[]> {
  return db
    .selectFrom("lotteryDraws")
    .select(["id", "gameId"])
    .where(isUnfinished)
    .where("state", "!=", "waiting")
    .where((where) => where.or([where("drawsAt", "<=", clock.now()), where("state", "!=", "open")]))
    .orderBy("drawsAt")
    .orderBy("id")
    .limit(MOST_DRAWS_A_TURN)
    .execute();
}

/** Says whether the draw needs no more work. One large draw must not hold up the other games. */
async function workOn(platform: Platform, id: bigint): Promise<boolean> {
  const deadline = performance.now() + TURN_MILLISECONDS;
  do {
    const isDone = await inTransaction(platform.db, (tx) => takeStep(platform, tx, id));
    if (isDone) return true;
  } while (performance.now() < deadline);
  return false;
}

async function takeStep(platform: Platform, tx: Tx, id: bigint): Promise<boolean> {
  const draw = await lockDraw(tx, id);
  if (!draw) return true;
  if (draw.state === "settling" || draw.state === "refunding") {
    return settleSomeTickets(platform, tx, draw);
  }
  if (draw.state !== "open") return true;

  const changes = draw.sealedServerSeed
    ? await drawFromSeeds(platform, tx, draw, draw.sealedServerSeed)
    : { state: drawMoves.open.await };
  await tx
    .updateTable("lotteryDraws")
    .set({ ...changes, version: draw.version + 1 })
    .where("id", "=", id)
    .execute();
  return false;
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
