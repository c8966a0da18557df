import { alertsSchema } from "#contract/protection-settings";
import { showMoney } from "#maths/currency";
import { sumOf, wholePesos } from "#maths/money";
import { defineSection, settingsOf } from "#modules/base/settings";
import { ownMoneyStakedSince } from "#modules/betting/play";
import { type NewAlert, raiseAlert } from "#modules/people/alerts";
import { DAY, shifted } from "#platform/clock";
import { column, type Tx, takeTurns } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Payment } from "./store.ts";

export const alertSettings = defineSection("alerts", alertsSchema, () => ({
  largeAmount: 5_000_000,
  nearPercent: 80,
  nearCount: 3,
  littlePlayFrom: 10_000,
  littlePlayPercent: 120,
  windowDays: 7,
}));

interface Watch {
  tx: Tx;
  payment: Payment;
  /** The member's payments within the window, oldest first, this one included. */
  recent: Payment[];
  settings: ReturnType<typeof alertSettings.defaults>;
  show(amount: bigint): string;
}

type Finding = Pick<NewAlert, "kind" | "detail" | "payments"> | undefined;

export async function watchPayment(platform: Platform, tx: Tx, payment: Payment): Promise<void> {
  const { memberId, reference, at } = payment;
  // Payments of different kinds are delivered side by side, and each must see the others.
  await takeTurns(tx, "watch payments");
  const settings = settingsOf(platform, alertSettings);
  await tx
    .insertInto("watchedPayments")
    .values(payment)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const recent = await tx
    .selectFrom("watchedPayments")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("at", ">", shifted(at, -settings.windowDays * DAY))
    .orderBy("at")
    .execute();
  const show = (amount: bigint): string => showMoney(amount, platform.config.currency);

  for (const rule of [findLarge, findNearThreshold, findLittlePlay]) {
    const finding = await rule({ tx, payment, recent, settings, show });
    if (finding) await raiseAlert(platform, tx, { ...finding, memberId, cause: reference });
  }
}

function findLarge({ payment: { reference, amount, direction }, settings, show }: Watch): Finding {
  const threshold = wholePesos(settings.largeAmount);
  if (amount <= threshold) return undefined;
  return {
    kind: "large",
    payments: [reference],
    detail: `A ${direction} of ${show(amount)}, above ${show(threshold)}.`,
  };
}

/** Alerts on every so many, so that a long run is neither one forgotten alert nor a flood. */
function findNearThreshold({ payment, recent, settings, show }: Watch): Finding {
  const threshold = wholePesos(settings.largeAmount);
  const isNear = ({ amount }: Payment): boolean =>
    amount <= threshold && amount * 100n >= threshold * BigInt(settings.nearPercent);
  const near = recent.filter(isNear);
  if (!isNear(payment) || near.length % settings.nearCount !== 0) return undefined;
  const total = show(sumOf(column(near, "amount")));
  return {
    kind: "near_threshold",
    payments: column(near, "reference"),
    detail: `${near.length} payments just below ${show(threshold)} within ${settings.windowDays} days, together ${total}.`,
  };
}

async function findLittlePlay({ tx, payment, recent, settings, show }: Watch): Promise<Finding> {
  const deposits = recent.filter(({ direction }) => direction === "deposit");
  const deposited = sumOf(column(deposits, "amount"));
  const [first] = deposits;
  if (payment.direction !== "withdrawal" || !first) return undefined;
  if (deposited < wholePesos(settings.littlePlayFrom)) return undefined;

  const staked = await ownMoneyStakedSince(tx, payment.memberId, first.at);
  if (staked * 100n >= deposited * BigInt(settings.littlePlayPercent)) return undefined;
  return {
    kind: "little_play",
    payments: column([...deposits, payment], "reference"),
    detail: `Deposited ${show(deposited)} within ${settings.windowDays} days, staked ${show(staked)}, and asked to withdraw ${show(payment.amount)}.`,
  };
}
