import { type Generated, sql } from "kysely";
import type { PlayerRow } from "#contract/admin/players";
import { toDecimal } from "#maths/money";
import { spendable } from "#modules/base/ledger";
import { noSuchPlayer } from "#modules/business/corrections";
import { findMemberByPublicId, type Member } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { maskPhone } from "./masks.ts";

declare module "#platform/database/sql" {
  interface Tables {
    playerNotes: {
      id: Generated<bigint>;
      memberId: bigint;
      author: string;
      text: string;
      writtenAt: Date;
    };
  }
}

export async function findPlayer(db: Sql, publicId: string): Promise<Member | Refusal> {
  return (await findMemberByPublicId(db, publicId)) ?? noSuchPlayer();
}

/** How the audit log names a player. */
export function subjectOf({ username }: Pick<Member, "username">): string {
  return `player:${username}`;
}

export function players({ db, clock }: Platform) {
  const runningBreak = sql<PlayerRow["runningBreak"]>`(
    select break_kind from safeguards
    where member_id = members.id and break_until > ${clock.now()})`;
  return db
    .selectFrom("members")
    .innerJoin("wallets", "wallets.memberId", "members.id")
    .selectAll("members")
    .select(["cash", "bonus", "held", "debt", "frozen", runningBreak.as("runningBreak")])
    .select(
      sql<
        string[]
      >`array(select tag from player_tags where member_id = members.id order by tag)`.as("tags"),
    );
}

export type Players = ReturnType<typeof players>;
export type StoredPlayer = Awaited<ReturnType<Players["execute"]>>[number];

export function presentPlayer(row: StoredPlayer): PlayerRow {
  const { username, nickname, type, status, isDemo, frozen, tags } = row;
  return {
    id: row.publicId,
    username,
    nickname,
    type,
    status,
    isDemo,
    frozen,
    tags,
    runningBreak: row.runningBreak,
    mobileNum: row.mobileNum && maskPhone(row.mobileNum),
    sumBalance: toDecimal(spendable(row)),
    createdAt: row.createdAt.toISOString(),
    lastLoginAt: row.lastLoginAt?.toISOString() ?? null,
  };
}
