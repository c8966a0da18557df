import { isDeepStrictEqual } from "node:util";
import { sql } from "kysely";
import type { CountedPlay } from "#contract/events";
import { wholePesos } from "#maths/money";
import { memberCaller } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { addRewards, type NewReward } from "#modules/betting/bonuses";
import { findFlagged } from "#modules/people/protection";
import { earliestOf } from "#platform/clock";
import { column, groupedBy, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { type Levels, levelOf, vipSettings } from "./settings.ts";
import { type ClubMember, loadClubMembers, type RebateRates } from "./store.ts";

interface PastRates {
  memberId: bigint;
  until: Date;
  rates: RebateRates;
}

interface Progress {
  member: ClubMember;
  /** What this play adds. A claim may take from the stored figure meanwhile. */
  rebateParts: bigint;
  /** Oldest first. Those after `storedCount` are new. */
  past: PastRates[];
  storedCount: number;
  reached: Levels;
}

/** Adds valid bets and their rebate, and rewards each level that is reached, once. */
export async function addToClub(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  const { levels } = settingsOf(platform, vipSettings);
  const playOf = groupedBy(play, ({ memberId }) => memberId);
  const memberOf = await loadClubMembers(tx, [...playOf.keys()]);
  const pastOf = await loadPastRates(tx, play);
  const progress = [...playOf].map(([memberId, bets]) =>
    advance(levels, memberOf(memberId), pastOf.get(memberId) ?? [], bets),
  );

  const rewarded = await keepRewardable(tx, progress);
  for (const { member, reached } of rewarded) {
    member.rewardedLevels = [...member.rewardedLevels, ...column(reached, "id")];
  }
  await saveProgress(tx, progress);
  const rewards = await addRewards(tx, rewarded.flatMap(levelRewards), platform.clock.now());
  await announce(platform, tx, column(rewards, "memberId").map(memberCaller), "rewards");
}

/** A level's reward is a prize for staking more, so it waits while a player shows signs of harm. */
async function keepRewardable(tx: Tx, progress: Progress[]): Promise<Progress[]> {
  const risen = progress.filter(({ reached }) => reached.length > 0);
  const flagged = await findFlagged(tx, column(column(risen, "member"), "memberId"));
  return risen.filter(({ member }) => !flagged.has(member.memberId));
}

function advance(
  levels: Levels,
  member: ClubMember,
  past: PastRates[],
  bets: CountedPlay[],
): Progress {
  const storedCount = past.length;
  let rebateParts = 0n;
  bets.sort((first, second) => first.settledAt.getTime() - second.settledAt.getTime());
  for (const { settledAt, gameGroup, validBet } of bets) {
    const percent = ratesAt(settledAt, levels, member, past)[gameGroup] ?? 0;
    rebateParts += validBet * BigInt(Math.round(percent * 100));
    member.validBets += validBet;
  }
  const reached = levels
    .slice(0, levelOf(levels, member.validBets) + 1)
    .filter(({ id }) => !member.rewardedLevels.includes(id));
  return { member, rebateParts, past, storedCount, reached };
}

/** The rates of a moment are fixed when its first bet is counted, so a reversal takes back just what was earned. */
function ratesAt(
  settledAt: Date,
  levels: Levels,
  member: ClubMember,
  past: PastRates[],
): RebateRates {
  const { memberId, countedUntil, rates } = member;
  if (rates && countedUntil && settledAt <= countedUntil) {
    return past.find(({ until }) => until >= settledAt)?.rates ?? rates;
  }
  const current = levels[levelOf(levels, member.validBets)]?.rebates ?? {};
  if (rates && countedUntil && rates !== current && !isDeepStrictEqual(rates, current)) {
    past.push({ memberId, until: countedUntil, rates });
  }
  member.countedUntil = settledAt;
  member.rates = current;
  return current;
}

async function loadPastRates(tx: Tx, play: CountedPlay[]): Promise<Map<bigint, PastRates[]>> {
  const earliest = earliestOf(column(play, "settledAt"));
  const rows = await tx
    .selectFrom("pastClubRates")
    .selectAll()
    .where(sql<boolean>`member_id = any(${[...new Set(column(play, "memberId"))]}::bigint[])`)
    .where("until", ">=", earliest)
    .orderBy("until")
    .execute();
  return groupedBy(rows, ({ memberId }) => memberId);
}

async function saveProgress(tx: Tx, progress: Progress[]): Promise<void> {
  const members = column(progress, "member");
  await sql`
    insert into club_members as totals (member_id, valid_bets, rebate_parts, counted_until, rates, rewarded_levels)
    select member_id, valid_bets, rebate_parts, counted_until, rates, array(select json_array_elements_text(levels))
    from unnest(
      ${column(members, "memberId")}::bigint[], ${column(members, "validBets")}::bigint[],
      ${column(progress, "rebateParts")}::bigint[],
      ${members.map(({ countedUntil }) => countedUntil?.toISOString())}::timestamptz[],
      ${members.map(({ rates }) => JSON.stringify(rates))}::json[],
      ${members.map(({ rewardedLevels }) => JSON.stringify(rewardedLevels))}::json[]
    ) as given (member_id, valid_bets, rebate_parts, counted_until, rates, levels)
    order by member_id
    on conflict (member_id) do update
    set valid_bets = excluded.valid_bets, rebate_parts = totals.rebate_parts + excluded.rebate_parts,
      counted_until = excluded.counted_until, rates = excluded.rates, rewarded_levels = excluded.rewarded_levels`.execute(
    tx,
  );

  const ended = progress.flatMap(({ past, storedCount }) => past.slice(storedCount));
  if (ended.length === 0) return;
  await tx
    .insertInto("pastClubRates")
    .values(ended.map((row) => ({ ...row, rates: JSON.stringify(row.rates) })))
    .execute();
}

function levelRewards({ member: { memberId }, reached }: Progress): NewReward[] {
  return reached
    .filter(({ reward }) => reward > 0)
    .map(({ id, name, reward }) => ({
      memberId,
      source: "vip",
      cause: `level:${id}`,
      title: name,
      status: "issued",
      amount: wholePesos(reward),
    }));
}
