import { sql } from "kysely";
import { mayBeOnePerson, namePairs } from "#maths/listed-names";
import { nameKey } from "#maths/names";
import { openBooks } from "#modules/base/ledger";
import type { Member } from "#modules/people/members";
import { column, type Sql, type Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import { inTurns } from "#platform/in-turns";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import { saveChoices } from "../store.ts";
import { BLOCKING_LISTS, knownBirthday } from "./entries.ts";
import type { RestrictedPerson } from "./store.ts";

type Screened = Pick<Member, "id" | "payeeName" | "birthday" | "idNumberHash">;

/** An entry that shares something with the member at this place. */
type Candidate = RestrictedPerson & { place: number; isByIdForm: boolean };

interface Finding {
  memberId: bigint;
  person: RestrictedPerson;
  basis: string;
}

const MEMBERS_AT_ONCE = 25;

/** Names repeat, so a birthday that differs tells two people apart. */
function basisOf(member: Screened, person: Candidate): string | undefined {
  if (person.idNumberHash && person.idNumberHash === member.idNumberHash) return "Same ID number";
  if (person.isByIdForm) return "Same ID number, but for leading zeros";
  const born = knownBirthday(person);
  if (!member.payeeName || (born && !member.birthday?.startsWith(born))) return undefined;

  const hasSameBirthday = born !== null && born === member.birthday;
  const period = born?.includes("-") ? "month" : "year";
  const shared = born && `${hasSameBirthday ? "date" : period} of birth`;
  if (person.nameKey === nameKey(member.payeeName))
    return shared ? `Same name and ${shared}` : "Same name";
  if (!mayBeOnePerson(person.name, member.payeeName, { hasSameBirthday })) return undefined;
  return shared ? `Similar name, same ${shared}` : "Similar name";
}

async function findCandidates(db: Sql, members: Screened[]): Promise<Candidate[]> {
  const sought = members.map(({ payeeName, birthday, idNumberHash }, place) => {
    const name = payeeName ?? "";
    return { place, born: birthday, id: idNumberHash, key: nameKey(name), pairs: namePairs(name) };
  });
  // `offset 0` keeps each member's search on the indexes, whatever the planner thinks of the list.
  const { rows } = await sql<Candidate>`
    select place, found.*
    from json_to_recordset(${JSON.stringify(sought)}::text::json)
      as sought (place integer, born date, id text, key text, pairs text[]),
    lateral (
      select person.*, true as is_by_id_form
      from restricted_id_forms join restricted_persons as person on id_number_hash = listed_hash
      where other_hash = id
      union all
      select *, false from restricted_persons
      where birthday = born or id_number_hash = id or name_key = key or name_pairs && pairs
      offset 0
    ) as found`.execute(db);
  return rows;
}

/** Matches that are not on record yet. One that staff have cleared is not found again. */
async function findNewMatches(db: Sql, members: Screened[]): Promise<Finding[]> {
  const found = new Map<string, Finding>();
  for await (const person of inTurns(await findCandidates(db, members))) {
    const member = members[person.place];
    const basis = member && basisOf(member, person);
    if (member && basis)
      found.set(`${member.id} ${person.fingerprint}`, { memberId: member.id, person, basis });
  }
  const findings = [...found.values()];
  if (findings.length === 0) return [];

  const recorded = await db
    .selectFrom("restrictedMatches")
    .select(["memberId", "fingerprint"])
    .where(sql<boolean>`member_id = any(${column(findings, "memberId")}::bigint[])`)
    .execute();
  const known = new Set(recorded.map((match) => `${match.memberId} ${match.fingerprint}`));
  return findings.filter(({ memberId, person }) => !known.has(`${memberId} ${person.fingerprint}`));
}

export async function hasNewBlockingMatch(db: Sql, member: Screened): Promise<boolean> {
  const findings = await findNewMatches(db, [member]);
  return findings.some(({ person }) => BLOCKING_LISTS.includes(person.list));
}

/** Sends to review the members, or all members, who match a list, and counts the new matches. */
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
  const membersAfter = (id = 0n): Promise<Screened[]> =>
    named.where("id", ">", id).orderBy("id").limit(MEMBERS_AT_ONCE).execute();

  const findings: Finding[] = [];
  for (
    let group = await membersAfter();
    group.length > 0;
    group = await membersAfter(group.at(-1)?.id)
  ) {
    findings.push(...(await findNewMatches(tx, group)));
  }
  if (findings.length > 0) await recordMatches(platform, tx, findings);
  return findings.length;
}

async function recordMatches(platform: Platform, tx: Tx, findings: Finding[]): Promise<void> {
  const { now } = await openBooks(tx, column(findings, "memberId"), platform.clock);
  for (const { memberId, person, basis } of findings) {
    const { list, fingerprint, name: listedName, reference } = person;
    const listed = { fingerprint, listedName, listedBirthday: knownBirthday(person), reference };
    const added = await tx
      .insertInto("restrictedMatches")
      .values({ memberId, list, ...listed, basis, status: "open", foundAt: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    if (!added || !BLOCKING_LISTS.includes(list)) continue;
    await saveChoices(tx, memberId, { isRestricted: true });
    await publish(tx, "member.restricted", { memberId: String(memberId) });
  }
  await announce(platform, tx, "staff", "restricted");
}
