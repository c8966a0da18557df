import { type Generated, type Selectable, sql } from "kysely";
import type { GameGroup } from "#maths/game-groups";
import { atLeastZero, type Money, wholeCentavos } from "#maths/money";
import type { Json, OptionalJson, Sql, Tables } from "#platform/database/sql";

/** Percent, by kind of game. */
export type RebateRates = Partial<Record<GameGroup, number>>;

declare module "#platform/database/sql" {
  interface Tables {
    clubMembers: {
      memberId: bigint;
      validBets: Generated<bigint>;
      rebateParts: Generated<bigint>;
      rewardedLevels: Generated<string[]>;
      /** When the latest counted bet settled, and the rates that it earned at. */
      countedUntil: Date | null;
      rates: OptionalJson<RebateRates>;
    };
    pastClubRates: { memberId: bigint; until: Date; rates: Json<RebateRates> };
  }
}

export type ClubMember = Selectable<Tables["clubMembers"]>;

/** A rebate is kept in ten-thousandths of a ledger unit, so that nothing is rounded before a claim. */
export const PARTS_PER_UNIT = 10_000n;

/** Gives a look-up that answers for every member, whether or not they have played. */
export async function loadClubMembers(
  db: Sql,
  memberIds: bigint[],
): Promise<(memberId: bigint) => ClubMember> {
  const rows = await db
    .selectFrom("clubMembers")
    .selectAll()
    .where(sql<boolean>`member_id = any(${memberIds}::bigint[])`)
    .execute();
  const byMember = new Map(rows.map((row) => [row.memberId, row]));
  const untouched = {
    validBets: 0n,
    rebateParts: 0n,
    rewardedLevels: [],
    countedUntil: null,
    rates: null,
  };
  return (memberId) => byMember.get(memberId) ?? { memberId, ...untouched };
}

export async function readClubMember(db: Sql, memberId: bigint): Promise<ClubMember> {
  return (await loadClubMembers(db, [memberId]))(memberId);
}

export function claimableOf({ rebateParts }: ClubMember): Money {
  return wholeCentavos(atLeastZero(rebateParts / PARTS_PER_UNIT));
}
