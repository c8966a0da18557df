import { sql } from "kysely";
import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { pesos, toDecimal, wholeCentavos } from "#maths/money";
import { memberCaller, moveMoney, retryOf } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { column, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { payReward } from "./claim-reward.ts";
import type { CountedPlay } from "./count-play.ts";
import { refuse } from "./refusals.ts";
import { type Levels, levelOf, vipSettings } from "./settings.ts";
import { addRewards, type NewReward, readClubMember } from "./store.ts";

interface Progress {
  memberId: bigint;
  before: bigint;
  validBets: bigint;
  rebate: bigint;
}

/** Adds valid bets, with the rebate of the level that the member had, and rewards each level passed. */
export async function addToClub(platform: Platform, tx: Tx, play: CountedPlay[]): Promise<void> {
  const { levels } = settingsOf(platform, vipSettings);
  const progress = await progressOf(tx, levels, play);
  await sql`
    insert into club_members as totals (member_id, valid_bets, rebate)
    select * from unnest(
      ${column(progress, "memberId")}::bigint[],
      ${column(progress, "validBets")}::bigint[],
      ${column(progress, "rebate")}::bigint[]
    ) order by 1
    on conflict (member_id) do update
      set valid_bets = totals.valid_bets + excluded.valid_bets, rebate = totals.rebate + excluded.rebate`.execute(
    tx,
  );
  const earned = progress.flatMap((step) => levelRewards(levels, step));
  const rewards = await addRewards(tx, earned, platform.clock.now());
  await announce(platform, tx, column(rewards, "memberId").map(memberCaller), "rewards");
}

async function progressOf(tx: Tx, levels: Levels, play: CountedPlay[]): Promise<Progress[]> {
  const { rows } = await sql<{ memberId: bigint; validBets: bigint }>`
    select member_id, valid_bets from club_members
    where member_id = any(${column(play, "memberId")}::bigint[])`.execute(tx);
  const totals = new Map(rows.map((row) => [row.memberId, row.validBets]));
  const progress = new Map<bigint, Progress>();
  for (const { memberId, gameGroup, validBets } of play) {
    const before = totals.get(memberId) ?? 0n;
    const step = progress.get(memberId) ?? { memberId, before, validBets: 0n, rebate: 0n };
    const percent = levels[levelOf(levels, before)]?.rebates[gameGroup] ?? 0;
    step.validBets += validBets;
    step.rebate += (validBets * BigInt(Math.round(percent * 100))) / 10_000n;
    progress.set(memberId, step);
  }
  return [...progress.values()];
}

function levelRewards(levels: Levels, { memberId, before, validBets }: Progress): NewReward[] {
  const [from, to] = [levelOf(levels, before), levelOf(levels, before + validBets)];
  return levels.flatMap(({ name, reward }, level): NewReward[] => {
    if (level <= from || level > to || reward === 0) return [];
    const amount = pesos(String(reward));
    return [
      { memberId, source: "vip", cause: `vip:${level}`, title: name, status: "issued", amount },
    ];
  });
}

export async function readClub(
  platform: Platform,
  memberId: bigint,
): Promise<ReplyOf<typeof contract.readClub>> {
  const { levels } = settingsOf(platform, vipSettings);
  const { validBets, rebate } = await readClubMember(platform.db, memberId);
  return {
    levels,
    level: levelOf(levels, validBets),
    validBets: toDecimal(validBets),
    rebate: toDecimal(rebate > 0n ? wholeCentavos(rebate) : 0n),
  };
}

export async function readClubLabel(
  platform: Platform,
  memberId: bigint,
): Promise<string | undefined> {
  const { levels, level } = await readClub(platform, memberId);
  return levels[level]?.name;
}

export function claimRebate(
  platform: Platform,
  memberId: bigint,
  retryKey: string,
): Promise<contract.Reward | Refusal> {
  const retry = retryOf(memberCaller(memberId), retryKey, "claim rebate", []);
  return moveMoney(platform, { memberIds: [memberId], retry }, async (books) => {
    const amount = wholeCentavos((await readClubMember(books.tx, memberId)).rebate);
    if (amount <= 0n) return refuse("rebate_too_small");
    await sql`update club_members set rebate = rebate - ${amount} where member_id = ${memberId}`.execute(
      books.tx,
    );
    const earned: NewReward = {
      memberId,
      source: "rebate",
      cause: `rebate:${retryKey}`,
      title: "",
      status: "issued",
      amount,
    };
    const [reward] = await addRewards(books.tx, [earned], books.now);
    return reward ? payReward(books, reward) : refuse("rebate_too_small");
  });
}
