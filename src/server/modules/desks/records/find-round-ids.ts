import { type RawBuilder, sql } from "kysely";
import type { BetFilters } from "#contract/bet-history";
import type { Paging } from "#platform/database/pages";
import { during, overlaps } from "./periods.ts";
import { allOf, firstIds, RESULTS, roundsInSpan, spansOf } from "./stretches.ts";

const GAMES = { any: sql`games`, won: sql`games_won`, lost: sql`games_lost` };

function seedPairWithHash(memberId: bigint, hash: string): RawBuilder<bigint> {
  return sql`(
    select id from seed_pairs
    where member_id = ${memberId} and (state = 'active' or state = 'revealed')
      and server_seed_hash = ${hash})`;
}

/** The ids of the rounds on one page of a member's history. */
export function findRoundIds(
  memberId: bigint,
  query: BetFilters & Paging,
  zone: string,
): RawBuilder<bigint[]> {
  const { gameId, result, seedHash, cursor, limit } = query;
  const seedPairId = seedHash && seedPairWithHash(memberId, seedHash);
  const fits = allOf([
    during("placedAt", query, zone),
    gameId && sql`game_id = ${gameId}`,
    seedPairId && sql`seed_pair_id = ${seedPairId}`,
  ]);
  if (result === "open") {
    // Read apart from the order, so that the small index of open rounds is the one to be used.
    return sql`array(
      with still_open as materialized (
        select * from rounds where member_id = ${memberId} and status = 'open'
      )
      select id from still_open where ${allOf([fits, cursor && sql`id < ${cursor}`])}
      order by id desc limit ${limit + 1})`;
  }

  const games = GAMES[result ?? "any"];
  const mayHoldSome = allOf([
    overlaps(query, zone),
    gameId ? sql`${gameId} = any(${games})` : sql`${games} <> '{}'`,
    seedPairId && sql`${seedPairId} = any(seed_pair_ids)`,
  ]);
  const isFound = allOf([fits, result && RESULTS[result]]);
  const spans = spansOf("round_stretches", memberId, mayHoldSome, query);
  return firstIds(spans, sql`select id from ${roundsInSpan} where ${isFound}`, query);
}
