import { text } from "node:stream/consumers";
import type { ReplyOf } from "#contract/endpoint";
import type { RoundSeeds } from "#contract/fairness";
import type { listBetIds as listBetIdsRoute, SharedRound, Slip } from "#contract/tables";
import { isTableId } from "#maths/games/table-games";
import type { RoundProof } from "#maths/proofs/round-proof";
import { joinBetIds, SHARED_NONCE } from "#maths/shared-round";
import { timesOf } from "#maths/tables/timetable";
import { presentBeacon, sharedProofOf } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { column, type Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { allBetIds, BET_IDS_A_PAGE, betIdsAfter, type StoredRound } from "./store.ts";

interface RoundName {
  gameId: string;
  round: number;
}

export function presentRound({ keyring }: Platform, stored: StoredRound): SharedRound {
  const { round, state, mathsVersion, serverSeedHash, clientSeed, outcome } = stored;
  return {
    round,
    state,
    opensAt: new Date(timesOf(stored.gameId, round).opensAt).toISOString(),
    closesAt: stored.closesAt.toISOString(),
    paysAt: stored.paysAt.toISOString(),
    mathsVersion,
    serverSeedHash,
    beacon: presentBeacon(stored, state !== "open"),
    clientSeed,
    outcome,
    serverSeed: state === "paid" ? keyring.open(stored.sealedServerSeed).toString() : null,
  };
}

async function findRound(
  { db }: Platform,
  { gameId, round }: RoundName,
): Promise<StoredRound | Refusal> {
  if (!isTableId(gameId)) return refuse("table_round_not_found");
  const stored = await db
    .selectFrom("tableRounds")
    .selectAll()
    .where("gameId", "=", gameId)
    .where("round", "=", round)
    .executeTakeFirst();
  return stored ?? refuse("table_round_not_found");
}

export async function readRound(
  platform: Platform,
  name: RoundName,
): Promise<SharedRound | Refusal> {
  const stored = await findRound(platform, name);
  return isRefusal(stored) ? stored : presentRound(platform, stored);
}

/** The seeds of the round that a bet was placed on, or null for a bet at no table. */
export async function readTableSeeds(
  platform: Platform,
  { gameId, bet }: { gameId: string; bet: unknown },
): Promise<RoundSeeds | null> {
  if (!isTableId(gameId)) return null;
  const round = await readRound(platform, { gameId, round: (bet as Slip).round });
  if (isRefusal(round)) return null;
  const { serverSeedHash, serverSeed, clientSeed, mathsVersion, paysAt, beacon } = round;
  return {
    serverSeedHash,
    serverSeed,
    clientSeed: clientSeed ?? "",
    nonce: SHARED_NONCE,
    revealedAt: serverSeed === null ? null : paysAt,
    mathsVersion,
    beacon,
  };
}

export async function listBetIds(
  platform: Platform,
  name: RoundName,
  cursor = "0",
): Promise<ReplyOf<typeof listBetIdsRoute> | Refusal> {
  const stored = await findRound(platform, name);
  if (isRefusal(stored)) return stored;
  if (stored.state === "open") return refuse("table_round_still_open");
  const list = (await betIdsAfter(platform.db, stored.id, BigInt(cursor))).map(String);
  return { list, nextCursor: list[BET_IDS_A_PAGE - 1] ?? null };
}

/** A paid round with all that checks it. */
export async function proveTableRound(
  platform: Platform,
  name: RoundName,
): Promise<RoundProof | Refusal> {
  const stored = await findRound(platform, name);
  if (isRefusal(stored)) return stored;
  const round = presentRound(platform, stored);
  const betIds = round.beacon
    ? undefined
    : await text(joinBetIds(allBetIds(platform.db, stored.id)));
  return sharedProofOf({
    ...round,
    game: name.gameId,
    name: String(name.round),
    drawn: round.outcome,
    betIds,
  });
}

/** A table bet, and its owner's others that may oppose it. Nothing for a bet at no table. */
export async function findNettedBets(db: Sql, bet: Round): Promise<bigint[] | undefined> {
  const { id, gameId, memberId, sharedRound } = bet;
  if (!isTableId(gameId)) return undefined;
  if (sharedRound === null) return [id];
  const bets = await db
    .selectFrom("tableRounds")
    .innerJoin("tableBets", "tableBets.tableRoundId", "tableRounds.id")
    .select("tableBets.id")
    .where("tableRounds.gameId", "=", gameId)
    .where("round", "=", (bet.bet as Slip).round)
    .where("tableBets.gameId", "=", gameId)
    .where("memberId", "=", memberId)
    .execute();
  return column(bets, "id");
}
