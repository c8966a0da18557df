import { sql } from "kysely";
import type { PlayerDetail } from "#contract/admin/players";
import { toDecimal } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { IDLE_LIMIT, type Member, readIdentityDetails } from "#modules/people/members";
import { shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { maskEmail } from "./masks.ts";
import { players, presentPlayer, subjectOf } from "./store.ts";

export async function readPlayer(platform: Platform, { id }: Member): Promise<PlayerDetail> {
  const { db, clock } = platform;
  const row = await players(platform).where("members.id", "=", id).executeTakeFirstOrThrow();
  const referrer = db
    .selectFrom("members")
    .select(["publicId as id", "username"])
    .where("members.id", "=", row.referrerId);
  const imported = db.selectFrom("importedPlayers").select("oldId").where("memberId", "=", id);
  return {
    ...presentPlayer(row),
    email: row.email && maskEmail(row.email),
    referrer: (await referrer.executeTakeFirst()) ?? null,
    imported: (await imported.executeTakeFirst()) ?? null,
    mustChangePassword: row.mustChangePassword,
    openSessions: await countOpenSessions(db, id, clock.now()),
    balances: {
      cash: toDecimal(row.cash),
      bonus: toDecimal(row.bonus),
      held: toDecimal(row.held),
      debt: toDecimal(-row.debt),
    },
    lifetime: await readLifetime(db, id),
  };
}

async function countOpenSessions(db: Sql, memberId: bigint, now: Date): Promise<number> {
  const recent = await db
    .selectFrom("sessions")
    .select("id")
    .where("memberId", "=", memberId)
    .where("endedAt", "is", null)
    .where("lastActiveAt", ">", shifted(now, -IDLE_LIMIT))
    .execute();
  return recent.length;
}

async function readLifetime(db: Sql, memberId: bigint): Promise<PlayerDetail["lifetime"]> {
  const sum = (name: string) => sql<bigint>`coalesce(sum(${sql.ref(name)}), 0)::bigint`;
  const paid = db
    .selectFrom("deposits")
    .select(sum("amount").as("amount"))
    .where("memberId", "=", memberId)
    .where("status", "=", "paid");
  const play = await db
    .selectFrom("dailyPlay")
    .select([
      sql<bigint>`${sum("stakes")} - ${sum("free_stakes")}`.as("stakes"),
      sum("payouts").as("payouts"),
      sum("rounds").as("rounds"),
      paid.as("deposits"),
    ])
    .where("memberId", "=", memberId)
    .executeTakeFirstOrThrow();
  return {
    deposits: toDecimal(play.deposits ?? 0n),
    stakes: toDecimal(play.stakes),
    payouts: toDecimal(play.payouts),
    rounds: Number(play.rounds),
  };
}

/** Logged first, so that nothing is shown if the log cannot be written. */
export async function revealPlayer(
  platform: Platform,
  author: Author,
  member: Member,
): Promise<{ details: Record<string, string> }> {
  await recordChange(platform.db, author, { action: "player.reveal", subject: subjectOf(member) });
  const { mobileNum, email, payeeName, birthday } = member;
  const fields = Object.entries({
    mobileNum,
    email,
    payeeName,
    birthday,
    ...(await readIdentityDetails(platform, platform.db, member.id)),
  });
  return {
    details: Object.fromEntries(
      fields.filter((field): field is [string, string] => Boolean(field[1])),
    ),
  };
}
