import { sql } from "kysely";
import { showMoney } from "#maths/currency";
import { settingsOf } from "#modules/base/settings";
import { DAY, HOUR, shifted } from "#platform/clock";
import { column, inGroups } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { findChipFlows } from "./chip-flow.ts";
import { findSharpBettors } from "./closing-price.ts";
import { EVIDENCE_DAYS, type Finding, type Search } from "./finding.ts";
import { findCluster, linkedGroupsOf } from "./linked-groups.ts";
import { findOfferHunters, findSharedOffers } from "./offer-abuse.ts";
import { findOppositeBets } from "./opposite-bets.ts";
import { riskSettings } from "./settings.ts";
import { saveFinding } from "./store.ts";

/** Several runs long, so that a run which is missed leaves nobody out. */
const RECENT = 3 * HOUR;
const LATEST_SESSIONS = 100_000;
const PLAYERS_A_QUERY = 100;

const OF_PLAYERS = [findOfferHunters, findChipFlows, findSharpBettors];
const OF_GROUPS = [findCluster, findSharedOffers, findOppositeBets];

export async function findRisks(platform: Platform): Promise<void> {
  const { db, clock, config, background } = platform;
  const now = clock.now();
  const search: Search = {
    db,
    now,
    since: shifted(now, -EVIDENCE_DAYS * DAY),
    rules: settingsOf(platform, riskSettings),
    show: (amount) => showMoney(amount, config.currency),
  };
  const visited = new Set<bigint>();
  for (const memberIds of inGroups(await findActive(search), PLAYERS_A_QUERY)) {
    if (background.stopping.aborted) return;
    for await (const finding of examine(search, memberIds, visited)) {
      await saveFinding(search, finding);
    }
  }
}

async function* examine(
  search: Search,
  memberIds: bigint[],
  visited: Set<bigint>,
): AsyncGenerator<Finding> {
  for (const detect of OF_PLAYERS) yield* await detect(search, memberIds);
  for await (const group of linkedGroupsOf(search.db, memberIds, visited)) {
    for (const detect of OF_GROUPS) yield* await detect(search, group);
  }
}

/** Only sessions that have not ended are indexed by time. The others are among the latest. */
async function findActive({ db, now }: Search): Promise<bigint[]> {
  const recently = shifted(now, -RECENT);
  const { rows } = await sql<{ memberId: bigint }>`
    select member_id from wallets where book = 'real' and member_id in (
      select member_id from sessions where ended_at is null and last_active_at >= ${recently}
      union
      select member_id from (
        select member_id, last_active_at from sessions order by id desc limit ${LATEST_SESSIONS}
      ) as latest where last_active_at >= ${recently}
    ) order by member_id`.execute(db);
  return column(rows, "memberId");
}
