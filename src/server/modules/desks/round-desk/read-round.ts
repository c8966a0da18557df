import type { RoundDetail } from "#contract/admin/rounds";
import { toDecimal } from "#maths/money";
import { replayRound } from "#maths/replay-round";
import { readSeedPair } from "#modules/base/fairness";
import {
  findRound,
  type NamedRound,
  noSuchRound,
  readVoidability,
} from "#modules/business/corrections";
import { readCrashSeeds } from "#modules/products/crash";
import { readTicket } from "#modules/products/lottery";
import { findBetOfRound } from "#modules/products/sports";
import { readTableSeeds } from "#modules/products/tables";
import { listCallsOfBet, vendorBetOf } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { presentRound } from "./search-rounds.ts";

export async function readRound(platform: Platform, id: bigint): Promise<RoundDetail | Refusal> {
  const { db } = platform;
  const round = await findRound(db, id);
  if (!round) return noSuchRound();
  const fairness = await readFairness(platform, round);
  return {
    ...presentRound(round),
    bet: round.bet,
    outcome: round.outcome,
    settledAt: round.settledAt?.toISOString() ?? null,
    fairness,
    matchesSeeds: recompute(round, fairness),
    vendor: await readVendorCalls(db, round),
    ticket: await findTicket(platform, round),
    sportsBet: await findBetOfRound(db, round),
    replaces: round.replacesId === null ? null : String(round.replacesId),
    replacedBy: await findReplacement(db, round),
    ...(await readVoidability(db, round)),
  };
}

async function readFairness(
  platform: Platform,
  round: NamedRound,
): Promise<RoundDetail["fairness"]> {
  const { db, keyring } = platform;
  const { seedPairId, nonce, mathsVersion } = round;
  if (seedPairId === null || nonce === null || mathsVersion === null) {
    return (await readTableSeeds(platform, round)) ?? readCrashSeeds(platform, round);
  }
  return { ...(await readSeedPair(db, keyring, seedPairId)), nonce, mathsVersion };
}

function recompute(round: NamedRound, fairness: RoundDetail["fairness"]): boolean | null {
  if (!fairness?.serverSeed || round.outcome === null) return null;
  const { serverSeed, mathsVersion } = fairness;
  const replay = replayRound({ ...round, mathsVersion }, { ...fairness, serverSeed });
  return replay ? replay.outcomeMatches && replay.payoutMatches : null;
}

async function readVendorCalls(db: Sql, round: NamedRound): Promise<RoundDetail["vendor"]> {
  const bet = vendorBetOf(round);
  if (!bet) return null;
  const calls = (await listCallsOfBet(db, bet)).map((call) => ({
    ...call,
    amount: toDecimal(call.amount),
    receivedAt: call.receivedAt.toISOString(),
  }));
  return { round: bet.vendorRound, calls };
}

async function findTicket(platform: Platform, round: NamedRound): Promise<RoundDetail["ticket"]> {
  const ticket = await platform.db
    .selectFrom("lotteryTickets")
    .select("id")
    .where((where) => where.and({ memberId: round.memberId, roundId: round.id }))
    .executeTakeFirst();
  return ticket ? readTicket(platform, ticket.id) : null;
}

async function findReplacement(db: Sql, round: NamedRound): Promise<string | null> {
  if (round.status !== "reversed") return null;
  const replacement = await db
    .selectFrom("rounds")
    .select("id")
    .where("memberId", "=", round.memberId)
    .where("id", ">", round.id)
    .where("replacesId", "=", round.id)
    .executeTakeFirstOrThrow();
  return String(replacement.id);
}
