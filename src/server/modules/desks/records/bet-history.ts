import { sql } from "kysely";
import type * as contract from "#contract/bet-history";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { readSeedPair } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { ownStakeOf } from "#modules/people/protection";
import { readCrashSeeds } from "#modules/products/crash";
import { readTableSeeds } from "#modules/products/tables";
import { newestFirst, type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { during } from "./periods.ts";

const ownStake = sql`case when is_free then 0 else stake end`;

const RESULTS = {
  won: sql<boolean>`rounds.status = 'settled' and payout > ${ownStake}`,
  lost: sql<boolean>`rounds.status = 'settled' and payout < ${ownStake}`,
  open: sql<boolean>`rounds.status = 'open'`,
};

const refuse = defineRefusals({
  round_not_found: { status: 404, message: "This round is not in your history." },
});

const matches = sql<string[]>`array(
  select home || ' v ' || away from sports_legs join sports_fixtures on sports_fixtures.id = fixture_id
  where bet_id = rounds.id order by starts_at, fixture_id)`;

function roundsOf(db: Sql, memberId: bigint) {
  return db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .selectAll("rounds")
    .select(["games.name", "games.iconUrl", matches.as("matches")])
    .where("memberId", "=", memberId);
}

function seedPairWithHash(db: Sql, memberId: bigint, serverSeedHash: string) {
  return db
    .selectFrom("seedPairs")
    .select("id")
    .where("memberId", "=", memberId)
    .where((where) => where("state", "=", "active").or("state", "=", "revealed"))
    .where("serverSeedHash", "=", serverSeedHash);
}

function summarise(
  round: Round & { name: string; iconUrl: string; matches: string[] },
): contract.RoundSummary {
  return {
    roundId: String(round.id),
    gameId: round.gameId,
    gameName: round.name,
    iconUrl: round.iconUrl,
    matches: round.matches,
    status: round.status,
    stake: toDecimal(ownStakeOf(round)),
    freeStake: round.isFree ? toDecimal(round.stake) : null,
    payout: toDecimal(round.payout),
    placedAt: round.placedAt.toISOString(),
  };
}

export async function listRounds(
  { db, config }: Platform,
  memberId: bigint,
  { cursor, limit, gameId, result, seedHash, ...period }: contract.BetFilters & Paging,
): Promise<ReplyOf<typeof contract.listRounds>> {
  let query = roundsOf(db, memberId).where(during("placedAt", period, config.timeZone));
  if (gameId) query = query.where("rounds.gameId", "=", gameId);
  if (seedHash) query = query.where("seedPairId", "=", seedPairWithHash(db, memberId, seedHash));
  if (result) query = query.where(RESULTS[result]);
  const rounds = await query.$call(newestFirst({ cursor, limit }, "rounds.id")).execute();
  return toPage(rounds, limit, summarise);
}

export function roundNotFound(): Refusal {
  return refuse("round_not_found");
}

export async function readRound(
  platform: Platform,
  memberId: bigint,
  roundId: bigint,
): Promise<ReplyOf<typeof contract.readRound> | Refusal> {
  const { db, keyring } = platform;
  const round = await roundsOf(db, memberId).where("rounds.id", "=", roundId).executeTakeFirst();
  if (!round) return roundNotFound();

  const { bet, outcome, seedPairId, nonce, mathsVersion } = round;
  const isSeeded = seedPairId !== null && nonce !== null && mathsVersion !== null;
  const fairness = isSeeded
    ? { ...(await readSeedPair(db, keyring, seedPairId)), nonce, mathsVersion }
    : ((await readTableSeeds(platform, round)) ?? (await readCrashSeeds(platform, round)));
  const settledAt = round.settledAt?.toISOString() ?? null;
  const tax = await db
    .selectFrom("withholdings")
    .select("amount")
    .where("roundId", "=", roundId)
    .executeTakeFirst();
  const withheld = tax ? toDecimal(tax.amount) : null;
  return { ...summarise(round), bet, outcome, withheld, settledAt, fairness };
}
