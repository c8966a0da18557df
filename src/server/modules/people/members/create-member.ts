import { randomBytes, randomInt } from "node:crypto";
import type { Insertable } from "kysely";
import { foldUsername, USERNAME_PATTERN } from "#maths/account-rules";
import { openImportedWallets, openWallet } from "#modules/base/ledger";
import { column, type Sql, type Tables, type Tx } from "#platform/database/sql";
import { publish } from "#platform/outbox";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { checkNotBarred } from "./barred-details.ts";
import { noteAcceptances } from "./legal-acceptances.ts";
import { checkOperatorRule } from "./operator-rules.ts";
import { refuse } from "./refusals.ts";
import { isRealAccount } from "./rules.ts";
import { findMemberByMobile, findMemberByUsername, type Member } from "./store.ts";

export type NewMember = Omit<Insertable<Tables["members"]>, "id" | "publicId">;

// Nothing that is easy to mistake for something else when read from a phone.
const CODE_SYMBOLS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

// A player with such a name could pass for staff.
export const RESERVED_USERNAMES = [
  "admin",
  "administrator",
  "cashier",
  "official",
  "staff",
  "support",
  "system",
];

export function readableCode(): string {
  return Array.from({ length: 8 }, () => CODE_SYMBOLS[randomInt(CODE_SYMBOLS.length)]).join("");
}

export async function readNewUsername(
  platform: Platform,
  typed: string,
): Promise<string | Refusal> {
  const username = foldUsername(typed);
  if (!USERNAME_PATTERN.test(username)) return refuse("username_invalid");
  if (RESERVED_USERNAMES.includes(username)) return refuse("username_taken");
  const refusal = checkOperatorRule(platform, "username", username);
  if (refusal) return refusal;
  return (await findMemberByUsername(platform.db, username)) ? refuse("username_taken") : username;
}

export async function findReferrer(db: Sql, typedCode: string): Promise<Member | Refusal> {
  const member = await db
    .selectFrom("members")
    .selectAll()
    .where("affiliateCode", "=", typedCode.normalize("NFKC").trim().toUpperCase())
    .where("status", "=", "active")
    .executeTakeFirst();
  return member && isRealAccount(member.type) ? member : refuse("affiliate_code_invalid");
}

function withCodes(details: NewMember): Insertable<Tables["members"]> {
  return { affiliateCode: readableCode(), ...details, publicId: randomBytes(8).toString("hex") };
}

/** The `registerMethod` of a member who came from another platform. */
export const IMPORTED = "IMPORT";

/** Creates members of another platform, with empty wallets. The caller has ruled out clashes. */
export async function bringMembers(tx: Tx, members: NewMember[]): Promise<Map<string, bigint>> {
  const rows = await tx
    .insertInto("members")
    .values(members.map((details) => withCodes({ ...details, registerMethod: IMPORTED })))
    .returning(["id", "username"])
    .execute();
  await openImportedWallets(tx, column(rows, "id"));
  return new Map(rows.map(({ id, username }) => [username, id]));
}

/** Creates a member with an empty wallet in the book that suits their type. */
export async function createMember(
  platform: Platform,
  tx: Tx,
  details: NewMember,
): Promise<Member | Refusal> {
  const barred = await checkNotBarred(platform, tx, details);
  if (barred) return barred;
  const member = await tx
    .insertInto("members")
    .values(withCodes(details))
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!member) {
    const holder = details.mobileNum && (await findMemberByMobile(tx, details.mobileNum));
    return refuse(holder ? "mobile_taken" : "username_taken");
  }
  await openWallet(tx, member.id, isRealAccount(member.type) ? "real" : "trial");
  await noteAcceptances(tx, member, member.createdAt);
  await publishIdentity(tx, member);
  return member;
}

/** Fills in an account that an agent created, once. Its place and its type stay. */
export async function activateMember(
  platform: Platform,
  tx: Tx,
  { username, type: _type, referrerId: _referrerId, ...details }: Omit<NewMember, "createdAt">,
): Promise<Member | Refusal | undefined> {
  const barred = await checkNotBarred(platform, tx, details);
  if (barred) return barred;
  const member = await tx
    .updateTable("members")
    .set(details)
    .where("username", "=", username)
    .where("termsVersion", "is", null)
    .where("status", "=", "active")
    .returningAll()
    .executeTakeFirst();
  if (!member) return undefined;
  await noteAcceptances(tx, member, platform.clock.now());
  await publishIdentity(tx, member);
  return member;
}

async function publishIdentity(tx: Tx, { id, payeeName, idNumberHash }: Member): Promise<void> {
  if (payeeName || idNumberHash) await publish(tx, "member.identified", { memberId: String(id) });
}
