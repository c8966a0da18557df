import type { ReplyOf } from "#contract/endpoint";
import type * as contract from "#contract/promotions";
import { toDecimal } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { levelOf, vipSettings } from "./settings.ts";
import { claimableOf, readClubMember } from "./store.ts";

export async function readClub(
  platform: Platform,
  memberId: bigint,
): Promise<ReplyOf<typeof contract.readClub>> {
  const { levels } = settingsOf(platform, vipSettings);
  const member = await readClubMember(platform.db, memberId);
  const { validBets } = member;
  return {
    levels,
    level: levelOf(levels, validBets),
    validBets: toDecimal(validBets),
    rebate: toDecimal(claimableOf(member)),
  };
}

export async function readClubLabel(
  platform: Platform,
  memberId: bigint,
): Promise<string | undefined> {
  const { levels, level } = await readClub(platform, memberId);
  return levels[level]?.name;
}

/** The place of the member's level, or −1 for none. */
export async function readLevel(platform: Platform, db: Sql, memberId: bigint): Promise<number> {
  return levelOf(
    settingsOf(platform, vipSettings).levels,
    (await readClubMember(db, memberId)).validBets,
  );
}
