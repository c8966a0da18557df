import { sql } from "kysely";
import type { Sql, Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { readMember } from "./store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    barredDetails: { detail: string; memberId: bigint; barredUntil: Date };
  }
}

// Neither says why, because anyone can type a number, and a break is its owner's business.
const refuse = defineRefusals({
  mobile_barred: {
    status: 409,
    field: "mobileNum",
    message: "This number cannot be used for another account. Please contact customer service.",
  },
  id_number_barred: {
    status: 409,
    field: "idNumber",
    message: "This ID cannot be used for another account. Please contact customer service.",
  },
});

interface Claim {
  /** Left out for an account that is yet to be made. */
  id?: bigint;
  mobileNum?: string | null;
  idNumberHash?: string | null;
}

/** Keeps the member's present number and ID from every other account, even if they change them. */
export async function barDetails(tx: Tx, memberId: bigint, barredUntil: Date): Promise<void> {
  const { mobileNum, idNumberHash } = await readMember(tx, memberId);
  await tx
    .updateTable("barredDetails")
    .set({ barredUntil })
    .where("memberId", "=", memberId)
    .execute();
  for (const detail of [mobileNum, idNumberHash]) {
    if (!detail) continue;
    await tx
      .insertInto("barredDetails")
      .values({ detail, memberId, barredUntil })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
}

export async function checkNotBarred(
  db: Sql,
  { id = 0n, mobileNum, idNumberHash }: Claim,
  now: Date,
): Promise<Refusal | undefined> {
  const details = [mobileNum, idNumberHash].filter(Boolean);
  if (details.length === 0) return undefined;
  const barred = await db
    .selectFrom("barredDetails")
    .select("detail")
    .where(
      sql<boolean>`detail = any(${details}::text[] || phone_digest(${mobileNum ?? null}::text))`,
    )
    .where("memberId", "<>", id)
    .where("barredUntil", ">", now)
    .executeTakeFirst();
  if (!barred) return undefined;
  const code = barred.detail === idNumberHash ? "id_number_barred" : "mobile_barred";
  return refuse(code).with({ link: "/m/service" });
}

/** An anonymised member's hashes are kept only for as long as their break runs. */
export async function deleteLapsedBars({ db, clock }: Platform): Promise<void> {
  await sql`
    delete from barred_details using members
    where members.id = member_id and anonymised_at is not null and barred_until <= ${clock.now()}`.execute(
    db,
  );
}
