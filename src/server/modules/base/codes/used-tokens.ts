import { DAY, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { hashToken } from "#platform/tokens";
import { refuse } from "./refusals.ts";

declare module "#platform/database/sql" {
  interface Tables {
    usedIdTokens: { hash: string; usedAt: Date };
  }
}

/** Uses a verified ID token up. In a transaction that is then refused, the token stays good. */
export async function useIdToken(db: Sql, token: string, now: Date): Promise<Refusal | undefined> {
  // Without the signature, which can be spelled in more than one way.
  const hash = hashToken(token.slice(0, token.lastIndexOf(".")));
  const firstUse = await db
    .insertInto("usedIdTokens")
    .values({ hash, usedAt: now })
    .onConflict((conflict) => conflict.doNothing())
    .returning("hash")
    .executeTakeFirst();
  return firstUse ? undefined : refuse("identity_refused");
}

export async function deleteLapsedIdTokens({ db, clock }: Platform): Promise<void> {
  await db.deleteFrom("usedIdTokens").where("usedAt", "<", shifted(clock.now(), -DAY)).execute();
}
