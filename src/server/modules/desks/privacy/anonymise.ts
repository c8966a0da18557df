import { addYears } from "date-fns/addYears";
import { sql } from "kysely";
import { recordChange } from "#modules/base/audit";
import { openBooks } from "#modules/base/ledger";
import { findLinks, hashBarredNumbers, type Member, readMember } from "#modules/people/members";
import { eraseRows } from "#platform/database/erase-rows";
import { column, inTransaction, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { ALIAS_PREFIX, type Person, rowsOf } from "./holdings/holding.ts";
import { holdings } from "./holdings/index.ts";
import { mentionsOf } from "./holdings/mentions.ts";
import { readRetention, retentionYears } from "./retention.ts";

const MEMBERS_AT_ONCE = 100;
const MOST_A_RUN = 1_000;

export async function anonymiseDueAccounts(platform: Platform): Promise<void> {
  const candidates = platform.db
    .selectFrom("members")
    .select("id")
    .where("status", "=", "closed")
    .where("anonymisedAt", "is", null)
    .where("closedAt", "<=", addYears(platform.clock.now(), -retentionYears(platform)))
    .orderBy("id")
    .limit(MEMBERS_AT_ONCE);

  let done = 0;
  for (let after = 0n; done < MOST_A_RUN && !platform.background.stopping.aborted; ) {
    const members = await candidates.where("id", ">", after).execute();
    if (members.length === 0) return;
    for (const { id } of members) {
      if (await anonymiseIfDue(platform, id)) done += 1;
      after = id;
    }
  }
}

/** Under the wallet lock, so a hold or a reopening comes wholly before it or is refused. */
function anonymiseIfDue(platform: Platform, memberId: bigint): Promise<boolean> {
  return inTransaction(platform.patientDb, async (tx) => {
    const { now } = await openBooks(tx, [memberId], platform.clock);
    const member = await readMember(tx, memberId);
    const { keptUntil, obstacles, anonymisedAt } = await readRetention(platform, tx, member);
    if (anonymisedAt || !keptUntil || new Date(keptUntil) > now || obstacles.length > 0)
      return false;

    const alias = await erase(platform, tx, member, now);
    const author = { username: "retention", address: "local", now };
    await recordChange(tx, author, { action: "player.anonymise", subject: `player:${alias}` });
    return true;
  });
}

/** Gives the username that the member is left with. */
export async function erase(
  platform: Platform,
  tx: Tx,
  member: Member,
  now: Date,
): Promise<string> {
  const person: Person = {
    ...member,
    now,
    alias: `${ALIAS_PREFIX}${member.id}`,
    sealedBlank: platform.keyring.seal(JSON.stringify({ accountNumber: "", holderName: "" })),
    relatedIds: await findRelated(tx, member),
  };
  await hashBarredNumbers(platform, tx, member.id);
  for (const { table, rows, erase } of mentionsOf(person)) await eraseRows(tx, table, rows, erase);
  for (const holding of Object.values(holdings).toReversed()) {
    const erasure = typeof holding.erase === "function" ? holding.erase(person) : holding.erase;
    if (erasure !== "nothing") await eraseRows(tx, holding.table, rowsOf(holding, person), erasure);
  }
  return person.alias;
}

async function findRelated(tx: Tx, { id, referrerId }: Member): Promise<bigint[]> {
  const { rows } = await sql<{ id: bigint }>`
    select receiver_id as id from member_transfers where sender_id = ${id}
    union select sender_id from member_transfers where receiver_id = ${id}
    union select id from members where referrer_id = ${id} or id = ${referrerId}
    union select compliance_cases.member_id
      from watched_payments join compliance_case_payments using (reference)
      join compliance_cases on compliance_cases.id = case_id
      where watched_payments.member_id = ${id}`.execute(tx);
  return [...column(rows, "id"), ...(await findLinks(tx, id)).keys()];
}
