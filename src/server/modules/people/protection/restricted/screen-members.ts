import { sql } from "kysely";
import { compareNames, nameKey } from "#maths/names";
import { openBooks } from "#modules/base/ledger";
import type { Member } from "#modules/people/members";
import { column, inGroups, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { saveChoices } from "../store.ts";
import type { RestrictedPerson } from "./store.ts";

type Screened = Pick<Member, "id" | "payeeName" | "birthday" | "idNumberHash">;

interface Finding {
  memberId: bigint;
  person: RestrictedPerson;
  basis: string;
}

const MEMBERS_AT_ONCE = 200;

/** Names repeat, so a name alone matches only an entry that has no birthday to tell people apart. */
function basisOf(member: Screened, key: string, person: RestrictedPerson): string | undefined {
  if (person.idNumberHash && person.idNumberHash === member.idNumberHash) return "Same ID number";
  if (!member.payeeName) return undefined;
  if (!person.birthday) return person.nameKey === key ? "Same name" : undefined;
  if (person.birthday !== member.birthday) return undefined;
  const match = compareNames(person.name, member.payeeName);
  if (match === "different") return undefined;
  return match === "same" ? "Same name and date of birth" : "Similar name, same date of birth";
}

/** Matches that are not on record yet. One that staff have cleared is not found again. */
export async function findNewMatches(db: Sql, members: Screened[]): Promise<Finding[]> {
  const keys = members.map((member) => nameKey(member.payeeName ?? ""));
  const { rows: persons } = await sql<RestrictedPerson>`
    select * from restricted_persons
    where birthday = any(${column(members, "birthday")}::date[])
      or id_number_hash = any(${column(members, "idNumberHash")}::text[])
      or (name_key = any(${keys}::text[]) and birthday is null)`.execute(db);
  const findings = members.flatMap((member, index) =>
    persons.flatMap((person) => {
      const basis = basisOf(member, keys[index] ?? "", person);
      return basis ? { memberId: member.id, person, basis } : [];
    }),
  );
  if (findings.length === 0) return [];

  const recorded = await db
    .selectFrom("restrictedMatches")
    .select(["memberId", "fingerprint"])
    .where(sql<boolean>`member_id = any(${column(findings, "memberId")}::bigint[])`)
    .execute();
  const known = new Set(recorded.map((match) => `${match.memberId} ${match.fingerprint}`));
  return findings.filter(({ memberId, person }) => !known.has(`${memberId} ${person.fingerprint}`));
}

/** Blocks the members, or all members, who match the list, and gives the count of new matches. */
export async function screenMembers(
  platform: Platform,
  tx: Tx,
  memberIds?: bigint[],
): Promise<number> {
  let named = tx
    .selectFrom("members")
    .select(["id", "payeeName", "birthday", "idNumberHash"])
    .where(sql<boolean>`(payee_name is not null or id_number_hash is not null)`);
  if (memberIds) named = named.where(sql<boolean>`id = any(${memberIds}::bigint[])`);
  // In this order each group has few birthdays, and so few entries to be compared with.
  const members = await named.orderBy("birthday").execute();

  const findings: Finding[] = [];
  for (const group of inGroups(members, MEMBERS_AT_ONCE)) {
    findings.push(...(await findNewMatches(tx, group)));
  }
  if (findings.length > 0) await block(platform, tx, findings);
  return findings.length;
}

async function block(platform: Platform, tx: Tx, findings: Finding[]): Promise<void> {
  const { now } = await openBooks(tx, column(findings, "memberId"), platform.clock);
  for (const { memberId, person, basis } of findings) {
    const { fingerprint, name: listedName, birthday: listedBirthday, reference } = person;
    const listed = { fingerprint, listedName, listedBirthday, reference };
    const added = await tx
      .insertInto("restrictedMatches")
      .values({ memberId, ...listed, basis, status: "open", foundAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!added) continue;
    await saveChoices(tx, memberId, { isRestricted: true });
    await publish(tx, "member.restricted", { memberId: String(memberId) });
  }
  await announce(platform, tx, "staff", "restricted");
}
