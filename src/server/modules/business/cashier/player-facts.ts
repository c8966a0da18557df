import { sql } from "kysely";
import type { PlayerFacts } from "#contract/admin/payments";
import { toDecimal, ZERO } from "#maths/money";
import { readWallet } from "#modules/base/ledger";
import { hasOpenAlertOrCase } from "#modules/people/alerts";
import { readIdentity } from "#modules/people/identity";
import { type Member, readMember } from "#modules/people/members";
import { readStop } from "#modules/people/protection";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { totalAmount } from "./store.ts";
import type { WithdrawalRow } from "./tables.ts";
import { accountsOf } from "./withdrawals/payout-accounts.ts";
import { owedTurnover } from "./withdrawals/turnover.ts";
import { pausedUntil } from "./withdrawals/withdrawal-pause.ts";

export async function wasPaidBefore(
  db: Sql,
  { memberId, accountId }: WithdrawalRow,
): Promise<boolean> {
  const paid = await db
    .selectFrom("withdrawals")
    .select("id")
    .where("memberId", "=", memberId)
    .where("accountId", "=", accountId)
    .where("status", "=", "paid")
    .limit(1)
    .executeTakeFirst();
  return paid !== undefined;
}

async function sharesAnAccount(db: Sql, memberId: bigint): Promise<boolean> {
  const shared = await db
    .selectFrom("payoutAccounts as own")
    .innerJoin("payoutAccounts as other", "other.fingerprint", "own.fingerprint")
    .select("other.id")
    .where("own.memberId", "=", memberId)
    .where("other.memberId", "<>", memberId)
    .limit(1)
    .executeTakeFirst();
  return shared !== undefined;
}

/** Reasons for a person to look. Any one of them stops an automatic approval. */
export async function warningsAbout(
  platform: Platform,
  db: Sql,
  member: Member,
  withdrawal?: WithdrawalRow,
): Promise<string[]> {
  const now = platform.clock.now();
  const { frozen, debt } = await readWallet(db, member.id);
  const account = (await accountsOf(platform, db, member.id)).find(
    ({ id }) => id === withdrawal?.accountId,
  );
  const stop = await readStop(db, member.id, now);
  const onBreak = stop?.break;
  const warnings = [
    member.status !== "active" && `The account is ${member.status}.`,
    frozen.includes("withdrawals") && "Withdrawals are frozen.",
    debt < 0n && "The player is in debt.",
    onBreak &&
      (onBreak.kind === "exclusion"
        ? "The player is self-excluded."
        : "The player is on a time-out."),
    stop?.isRestricted && "The player matches the restricted list.",
    pausedUntil(platform, member, now) && "A password, phone or payout account has just changed.",
    (await sharesAnAccount(db, member.id)) && "Another player has saved the same payout account.",
    (await hasOpenAlertOrCase(db, member.id)) && "Compliance has an open alert on this player.",
    account &&
      account.match !== "same" &&
      "The name on the account is not exactly the verified name.",
  ];
  return warnings.filter((warning) => typeof warning === "string");
}

export async function readPlayerFacts(
  platform: Platform,
  memberId: bigint,
  withdrawal?: WithdrawalRow,
): Promise<PlayerFacts> {
  const { db, clock } = platform;
  const member = await readMember(db, memberId);

  const isStopped = await readStop(db, memberId, clock.now());

  async function totalPaid(table: "deposits" | "withdrawals"): Promise<string> {
    const paid = db
      .selectFrom(table)
      .select(totalAmount)
      .where("memberId", "=", memberId)
      .where("status", "=", "paid");
    return toDecimal((await paid.executeTakeFirstOrThrow()).total);
  }
  const { staked } = await db
    .selectFrom("dailyPlay")
    .select(sql<bigint>`coalesce(sum(stakes - bonus_stakes), 0)::bigint`.as("staked"))
    .where("memberId", "=", memberId)
    .executeTakeFirstOrThrow();

  return {
    identity: (await readIdentity(db, memberId)).status,
    joinedAt: member.createdAt.toISOString(),
    cash: toDecimal((await readWallet(db, memberId)).cash),
    deposited: await totalPaid("deposits"),
    withdrawn: await totalPaid("withdrawals"),
    staked: toDecimal(staked),
    turnoverLeft: toDecimal(isStopped ? ZERO : await owedTurnover(db, memberId)),
    warnings: await warningsAbout(platform, db, member, withdrawal),
  };
}
