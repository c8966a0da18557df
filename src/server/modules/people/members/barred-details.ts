import { sql } from "kysely";
import { column, type Sql, type Tx } from "#platform/database/sql";
import { hashWith } from "#platform/keyed-digests";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";
import { readIdNumberKeysIn } from "./identity-details.ts";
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

/** Under the ID numbers' key, so that key rotation covers the whole column. */
async function numberHasher(platform: Platform, db: Sql): Promise<(number: string) => string> {
  const keys = await readIdNumberKeysIn(platform, db);
  return (number) => hashWith(keys, `phone ${number}`);
}

/** For anonymising: the numbers stay barred, and can no longer be read. */
export async function hashBarredNumbers(
  platform: Platform,
  tx: Tx,
  memberId: bigint,
): Promise<void> {
  const own = tx.selectFrom("barredDetails").select("detail").where("memberId", "=", memberId);
  for (const { detail } of await own.where("detail", "like", "+%").execute()) {
    const hash = await numberHasher(platform, tx);
    await tx
      .updateTable("barredDetails")
      .set({ detail: hash(detail) })
      .where((where) => where.and({ memberId, detail }))
      .execute();
  }
}

/** Those of the listed numbers that an anonymised member's running exclusion bars. */
export async function findErasedBars(
  platform: Platform,
  db: Sql,
  listNumbers: () => Promise<string[]>,
): Promise<string[]> {
  const bars = await db
    .selectFrom("barredDetails")
    .innerJoin("members", "members.id", "memberId")
    .select("detail")
    .where("anonymisedAt", "is not", null)
    .where("barredUntil", ">", platform.clock.now())
    .execute();
  if (bars.length === 0) return [];
  const hashes = new Set(column(bars, "detail"));
  const hash = await numberHasher(platform, db);
  return (await listNumbers()).filter((number) => hashes.has(hash(number)));
}

export async function checkNotBarred(
  platform: Platform,
  db: Sql,
  { id = 0n, mobileNum, idNumberHash }: Claim,
): Promise<Refusal | undefined> {
  const numberHash = mobileNum && (await numberHasher(platform, db))(mobileNum);
  const details = [mobileNum, numberHash, idNumberHash].filter(Boolean);
  if (details.length === 0) return undefined;
  const barred = await db
    .selectFrom("barredDetails")
    .select("detail")
    .where(sql<boolean>`detail = any(${details}::text[])`)
    .where("memberId", "<>", id)
    .where("barredUntil", ">", platform.clock.now())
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
