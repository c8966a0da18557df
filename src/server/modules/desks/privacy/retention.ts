import { addYears } from "date-fns/addYears";
import { sql } from "kysely";
import type { Retention } from "#contract/admin/privacy";
import { CENTAVO } from "#maths/money";
import { type Author, recordChange } from "#modules/base/audit";
import { readWallet, underWalletLock } from "#modules/base/ledger";
import { figuresAt } from "#modules/base/settings";
import { deadlineSettings, hasOpenAlertOrCase } from "#modules/people/alerts";
import { type Member, readMember } from "#modules/people/members";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./store.ts";

interface LooseEnds {
  /** The closing, or a movement of money or the end of a case that came after it. */
  lastRecordAt: Date | null;
  isInOpenCase: boolean;
  hasOpenRequest: boolean;
}

export function retentionYears(platform: Platform): number {
  return figuresAt(platform, deadlineSettings, platform.clock.now()).retentionYears;
}

async function findLooseEnds(db: Sql, { id, closedAt }: Member): Promise<LooseEnds | undefined> {
  const { rows } = await sql<LooseEnds>`
    with involved as (
      select closed_at from compliance_cases
      where member_id = ${id} or id in (
        select case_id from compliance_case_payments join watched_payments using (reference)
        where watched_payments.member_id = ${id})
    )
    select
      greatest(${closedAt}::timestamptz, (select max(closed_at) from involved), (
        select created_at from transfers
        where id = (select transfer_id from entries where member_id = ${id} order by entries.id desc limit 1)
      )) as last_record_at,
      exists (select from involved where closed_at is null) as is_in_open_case,
      exists (select from privacy_requests where member_id = ${id} and status = 'open')
        as has_open_request`.execute(db);
  return rows[0];
}

export async function readRetention(
  platform: Platform,
  db: Sql,
  member: Member,
): Promise<Retention> {
  const hold = await db
    .selectFrom("legalHolds")
    .selectAll()
    .where("memberId", "=", member.id)
    .executeTakeFirst();
  const { cash, held } = await readWallet(db, member.id);
  const ends = await findLooseEnds(db, member);
  const since = member.closedAt && ends?.lastRecordAt;
  const obstacles = [
    hold && "A legal hold.",
    (cash >= CENTAVO || held > 0n) && "Money is left in the account.",
    (ends?.isInOpenCase || (await hasOpenAlertOrCase(db, member.id))) && "An open alert or case.",
    ends?.hasOpenRequest && "A privacy request has no answer yet.",
  ];
  return {
    hold: hold ? { ...hold, placedAt: hold.placedAt.toISOString() } : null,
    keptUntil: since ? addYears(since, retentionYears(platform)).toISOString() : null,
    obstacles: obstacles.filter((obstacle) => typeof obstacle === "string"),
    anonymisedAt: member.anonymisedAt?.toISOString() ?? null,
  };
}

/** Why a hold is placed stays out of the audit log, which more roles read than may know. */
export function setLegalHold(
  platform: Platform,
  author: Author,
  memberId: bigint,
  { isHeld, reason }: { isHeld: boolean; reason: string },
): Promise<null | Refusal> {
  return underWalletLock(platform, memberId, async ({ tx }) => {
    const { username, anonymisedAt } = await readMember(tx, memberId);
    if (anonymisedAt) return refuse("already_anonymised");
    await tx.deleteFrom("legalHolds").where("memberId", "=", memberId).execute();
    if (isHeld) {
      const hold = { memberId, reason, placedBy: author.username, placedAt: author.now };
      await tx.insertInto("legalHolds").values(hold).execute();
    }
    await recordChange(tx, author, {
      action: isHeld ? "player.place-hold" : "player.lift-hold",
      subject: `player:${username}`,
      reason: isHeld ? undefined : reason,
    });
    return null;
  });
}
