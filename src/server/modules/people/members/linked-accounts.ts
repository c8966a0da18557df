import { verifyIdentity } from "#modules/base/codes";
import type { Sql, Tables } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { requireFlag } from "./prove-number.ts";
import { refuse } from "./refusals.ts";
import type { Member } from "./store.ts";

type SocialAccount = Omit<Tables["linkedAccounts"], "memberId">;

declare module "#platform/database/sql" {
  interface Tables {
    linkedAccounts: { subject: string; provider: "google" | "facebook"; memberId: bigint };
  }
}

const FLAGS = { google: "GOOGLELOGIN3", facebook: "FACEBOOKLOGIN3" } as const;

export async function proveSocialAccount(
  platform: Platform,
  idToken: string,
): Promise<SocialAccount | Refusal> {
  const identity = await verifyIdentity(platform, idToken);
  if (isRefusal(identity)) return identity;
  if (identity.provider === "phone") return refuse("method_off");
  return requireFlag(platform, FLAGS[identity.provider]) ?? identity;
}

export function findLinkedMember(db: Sql, { subject }: SocialAccount): Promise<Member | undefined> {
  return db
    .selectFrom("linkedAccounts")
    .innerJoin("members", "members.id", "linkedAccounts.memberId")
    .selectAll("members")
    .where("subject", "=", subject)
    .executeTakeFirst();
}

export async function linkAccount(
  db: Sql,
  memberId: bigint,
  account: SocialAccount,
): Promise<Refusal | undefined> {
  const linked = await db
    .insertInto("linkedAccounts")
    .values({ ...account, memberId })
    .onConflict((conflict) => conflict.doNothing())
    .returning("subject")
    .executeTakeFirst();
  return linked ? undefined : refuse("social_account_taken");
}
