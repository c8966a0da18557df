import { sql } from "kysely";
import { showMoney } from "#maths/currency";
import { sumOf, wholePesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { raiseAlert } from "#modules/people/alerts";
import { findLinks } from "#modules/people/members";
import { dayOf, startOfDay } from "#platform/calendar";
import { DAY, shifted } from "#platform/clock";
import { column, groupedBy, type Tx } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Payment } from "./store.ts";
import { alertSettings } from "./watch-payments.ts";

type NamedPayment = Payment & { username: string };

/**
 * Adds up each day's deposits, and apart from them its withdrawals, for the member alone and with
 * their linked accounts. It looks back over the window, since a link may show only later.
 */
export async function watchTotals(platform: Platform, tx: Tx, memberId: bigint): Promise<void> {
  const { timeZone } = platform.config;
  const { windowDays } = settingsOf(platform, alertSettings);
  const firstDay = dayOf(shifted(platform.clock.now(), -windowDays * DAY), timeZone);
  const since = startOfDay(firstDay, timeZone);
  const own = await standingPayments(tx, [memberId], since);
  if (own.length === 0) return;
  const linked = await standingPayments(tx, [...(await findLinks(tx, memberId)).keys()], since);

  const keyOf = ({ at, direction }: Payment): string => `${dayOf(at, timeZone)} ${direction}`;
  const linkedByDay = groupedBy(linked, keyOf);
  for (const [key, payments] of groupedBy(own, keyOf)) {
    await checkTotal(platform, tx, "day_total", payments);
    const others = linkedByDay.get(key);
    if (others) await checkTotal(platform, tx, "linked_total", [...payments, ...others]);
  }
}

/** A withdrawal that was called off and asked for again is one payment, not two. */
function standingPayments(tx: Tx, memberIds: bigint[], since: Date): Promise<NamedPayment[]> {
  return tx
    .selectFrom("watchedPayments")
    .innerJoin("members", "members.id", "memberId")
    .selectAll("watchedPayments")
    .select("username")
    .where(sql<boolean>`member_id = any(${memberIds}::bigint[])`)
    .where("at", ">=", since)
    .where(sql<boolean>`not exists (
      select from withdrawals
      where direction = 'withdrawal' and withdrawals.public_id = split_part(reference, ' ', 2)
        and withdrawals.status in ('cancelled', 'rejected', 'failed'))`)
    .orderBy("at")
    .execute();
}

/**
 * A payment that is above the threshold by itself has its own alert, and is left out. Each further
 * multiple of the threshold alerts anew, so that closing an alert does not cover the rest of the day.
 */
async function checkTotal(
  platform: Platform,
  tx: Tx,
  kind: "day_total" | "linked_total",
  all: NamedPayment[],
): Promise<void> {
  const threshold = wholePesos(settingsOf(platform, alertSettings).largeAmount);
  const payments = all.filter(({ amount }) => amount <= threshold);
  const total = sumOf(column(payments, "amount"));
  const [oldestAccount] = payments.toSorted((one, other) => Number(one.memberId - other.memberId));
  if (!oldestAccount || total <= threshold) return;
  const names = [...new Set(column(payments, "username"))].sort();
  if (kind === "linked_total" && names.length < 2) return;

  const { memberId, direction, at } = oldestAccount;
  const day = dayOf(at, platform.config.timeZone);
  const show = (amount: bigint): string => showMoney(amount, platform.config.currency);
  const whose = kind === "linked_total" ? ` by the linked accounts ${names.join(", ")}` : "";
  await raiseAlert(platform, tx, {
    memberId,
    kind,
    cause: `${memberId} ${day} ${direction} ${(total - 1n) / threshold}`,
    detail: `${payments.length} ${direction}s on ${day}${whose}, together ${show(total)}, above ${show(threshold)}.`,
    payments: column(payments, "reference"),
  });
}
