import { sql } from "kysely";
import { atLeastZero, type Money, pesos } from "#maths/money";
import type { Books } from "#modules/base/ledger";
import { settingsOf } from "#modules/base/settings";
import { ownMoneyOnOpenBets } from "#modules/betting/play";
import { readIdentity } from "#modules/people/identity";
import { checkAccepted, readMember } from "#modules/people/members";
import { hasUsedUpLimit, readStop } from "#modules/people/protection";
import { dayOf, startOfDay } from "#platform/calendar";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { OPEN_WITHDRAWALS } from "../rules.ts";
import { cashierSettings } from "../settings.ts";
import { totalAmount } from "../store.ts";
import type { Standing } from "./may-leave.ts";
import { owedTurnover } from "./turnover.ts";
import { pausedUntil } from "./withdrawal-pause.ts";

/** Withdrawals that are under way or paid, and transfers to other members. */
export function withdrawnSince(
  db: Sql,
  memberId: bigint,
  start: Date,
): Promise<{ total: Money; count: number }> {
  const sent = db
    .selectFrom("memberTransfers")
    .select("amount")
    .where("senderId", "=", memberId)
    .where("createdAt", ">=", start);
  const withdrawn = db
    .selectFrom("withdrawals")
    .select("amount")
    .where("memberId", "=", memberId)
    .where("createdAt", ">=", start)
    .where("status", "in", [...OPEN_WITHDRAWALS, "paid"]);
  return db
    .selectFrom(withdrawn.unionAll(sent).as("outgoing"))
    .select([totalAmount, sql<number>`count(*)::integer`.as("count")])
    .executeTakeFirstOrThrow();
}

export async function readStanding(
  platform: Platform,
  books: Books,
  memberId: bigint,
): Promise<Standing> {
  const { tx, now } = books;
  const { timeZone } = platform.config;
  const { dailyAmount, dailyCount } = settingsOf(platform, cashierSettings);
  const { cash, debt, frozen } = books.wallet(memberId);
  const member = await readMember(tx, memberId);
  const stop = await readStop(tx, memberId, now);
  const today = await withdrawnSince(tx, memberId, startOfDay(dayOf(now, timeZone), timeZone));

  return {
    cash,
    debt,
    owed: await owedTurnover(tx, memberId),
    onOpenBets: await ownMoneyOnOpenBets(tx, memberId),
    mayPlay:
      !stop &&
      !checkAccepted(platform, member) &&
      !(await hasUsedUpLimit(platform, tx, memberId, now)),
    isRestricted: stop?.isRestricted ?? false,
    isLocked: member.status === "locked",
    isFrozen: frozen.includes("withdrawals"),
    identity: (await readIdentity(tx, memberId)).status,
    hasPaymentPassword: member.paymentPasswordHash !== null,
    pausedUntil: pausedUntil(platform, member, now),
    leftToday: atLeastZero(pesos(dailyAmount) - today.total),
    requestsLeftToday: Math.max(0, dailyCount - today.count),
  };
}
