import { sql } from "kysely";
import type * as contract from "#contract/bet-history";
import type { ReplyOf } from "#contract/endpoint";
import { toDecimal } from "#maths/money";
import { readSeedPair } from "#modules/base/fairness";
import type { Round } from "#modules/betting/wagers";
import { ownStakeOf } from "#modules/people/protection";
import { readCrashSeeds } from "#modules/products/crash";
import { readTableSeeds } from "#modules/products/tables";
import { type Paging, toPage } from "#platform/database/pages";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { findRoundIds } from "./find-round-ids.ts";

const refuse = defineRefusals({
  round_not_found: { status: 404, message: "This round is not in your history." },
});

const matches = sql<string[]>`array(
  select home || ' v ' || away from sports_legs join sports_fixtures on sports_fixtures.id = fixture_id
  where bet_id = rounds.id order by starts_at, fixture_id)`;

function roundsWithGames(db: Sql) {
  return db
    .selectFrom("rounds")
    .innerJoin("games", "games.gameId", "rounds.gameId")
    .selectAll("rounds")
    .select(["games.name", "games.iconUrl", matches.as("matches")]);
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
  query: contract.BetFilters & Paging,
): Promise<ReplyOf<typeof contract.listRounds>> {
  const rounds = await roundsWithGames(db)
    .where(sql<boolean>`rounds.id = any(${findRoundIds(memberId, query, config.timeZone)})`)
    .orderBy("rounds.id", "desc")
    .execute();
  return toPage(rounds, query.limit, summarise);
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
  const round = await roundsWithGames(db)
    .where("memberId", "=", memberId)
    .where("rounds.id", "=", roundId)
    .executeTakeFirst();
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
