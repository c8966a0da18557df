import { sql } from "kysely";
import type { OwnIdentity } from "#contract/identity";
import { compareNames } from "#maths/names";
import { dayOf } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { column, type Sql, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import type { IdentityCheck } from "./store.ts";

const RENEWAL_DAYS = 30;
const MOST_REMINDERS = 2_000;

/** An ID that expires by this day can be renewed. */
function horizonOf({ clock, config }: Platform): string {
  return dayOf(shifted(clock.now(), RENEWAL_DAYS * DAY), config.timeZone);
}

export async function readRenewal(
  platform: Platform,
  db: Sql,
  check: IdentityCheck | undefined,
): Promise<OwnIdentity["renewal"]> {
  if (check?.status !== "verified" || !check.idExpiresOn) return null;
  if (check.idExpiresOn > horizonOf(platform)) return null;
  const lastTry = await db
    .selectFrom("identityChecks")
    .select(["status", "reason"])
    .where("memberId", "=", check.memberId)
    .where("id", ">", check.id)
    .orderBy("id", "desc")
    .executeTakeFirst();
  return { isPending: lastTry?.status === "pending", reason: lastTry?.reason ?? null };
}

/** A renewal changes the document, never the person. */
export function checkRenewal(
  verified: IdentityCheck,
  sent: { payeeName: string; birthday: string; idExpiresOn?: string | undefined },
): Refusal | undefined {
  if (compareNames(verified.legalName, sent.payeeName) !== "same") {
    return refuse("renewal_other_person").at("payeeName");
  }
  if (verified.birthday !== sent.birthday) return refuse("renewal_other_person").at("birthday");
  const isNoNewer = sent.idExpiresOn && sent.idExpiresOn <= (verified.idExpiresOn ?? "");
  return isNoNewer ? refuse("renewal_not_newer") : undefined;
}

/** The members whose ID can now be renewed. Each is given once. */
export async function takeRenewalsDue(platform: Platform, tx: Tx): Promise<bigint[]> {
  const { rows } = await sql<{ memberId: bigint }>`
    update identity_checks set is_reminded = true
    where not is_reminded and id in (
      select checks.id from identity_checks as checks join members on members.id = member_id
      where checks.status = 'verified' and id_expires_on <= ${horizonOf(platform)}
        and not is_reminded and members.status <> 'closed'
        and not exists (
          select from identity_checks where member_id = members.id and status = 'pending')
      limit ${MOST_REMINDERS})
    returning member_id`.execute(tx);
  return column(rows, "memberId");
}
