import { randomBytes } from "node:crypto";
import type { Insertable } from "kysely";
import { foldUsername, USERNAME_PATTERN } from "#maths/account-rules";
import { openWallet } from "#modules/ledger";
import type { Tables, Tx } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";
import { isRealAccount } from "./rules.ts";
import type { Member } from "./store.ts";

export type NewMember = Omit<Insertable<Tables["members"]>, "id" | "publicId">;

export function readNewUsername(typed: string): string | Refusal {
  const username = foldUsername(typed);
  return USERNAME_PATTERN.test(username) ? username : refuse("username_invalid");
}

/** Creates a member with an empty wallet in the book that suits their type. */
export async function createMember(tx: Tx, details: NewMember): Promise<Member | Refusal> {
  const member = await tx
    .insertInto("members")
    .values({ ...details, publicId: randomBytes(8).toString("hex") })
    .onConflict((conflict) => conflict.column("username").doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!member) return refuse("username_taken");
  await openWallet(tx, member.id, isRealAccount(member.type) ? "real" : "trial");
  return member;
}
