import { sql } from "kysely";
import type { Risk } from "#contract/admin/compliance-cases";
import type { ScreeningList } from "#contract/admin/protection";
import { showMoney } from "#maths/currency";
import { type Money, wholePesos } from "#maths/money";
import { settingsOf } from "#modules/base/settings";
import { noSuchPlayer } from "#modules/business/corrections";
import { readIdentity } from "#modules/people/identity";
import { findLinks, findMemberByPublicId } from "#modules/people/members";
import { DAY, shifted } from "#platform/clock";
import type { Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { cases, presentCase } from "./read-cases.ts";
import { alertSettings } from "./watch-payments.ts";

type Reason = Risk["reasons"][number];

const GRAVEST_FIRST = ["high", "medium", "low"] as const;
const MOST_CASES = 50;
const RECENT_DAYS = 30;

const listNames: Record<ScreeningList, string> = {
  restricted: "restricted",
  sanctioned: "sanctioned",
  exposed: "politically exposed",
};

/** Worked out when asked for, so it is never stale and needs nothing from a bet. */
export async function rateRisk(platform: Platform, publicId: string): Promise<Risk | Refusal> {
  const { db } = platform;
  const member = await findMemberByPublicId(db, publicId);
  if (!member) return noSuchPlayer();
  const latest = cases(db).where("memberId", "=", member.id).orderBy("complianceCases.id", "desc");
  const ownCases = (await latest.limit(MOST_CASES).execute()).map((row) =>
    presentCase(platform, row),
  );

  const found = [
    ...(await fromScreening(db, member.id)),
    ...ownCases.flatMap(fromCase),
    ...(await fromAlerts(db, member.id)),
    ...(await fromRiskQueue(db, member.id)),
    ...(await fromDeposits(platform, member.id)),
    ...(await fromLinks(db, member.id)),
  ];
  const reasons = GRAVEST_FIRST.flatMap((level) => found.filter((one) => one.level === level));
  return { level: reasons[0]?.level ?? "low", reasons, cases: ownCases };
}

async function fromScreening(db: Sql, memberId: bigint): Promise<Reason[]> {
  const matches = await db
    .selectFrom("restrictedMatches")
    .select(["list", "status"])
    .distinct()
    .where("memberId", "=", memberId)
    .where("status", "<>", "cleared")
    .execute();
  return matches.map(({ list, status }) => ({
    level: "high",
    text: `${status === "open" ? "May be" : "Is"} on the list of ${listNames[list]} persons.`,
  }));
}

function fromCase({ id, status, report }: Risk["cases"][number]): Reason[] {
  if (status === "dismissed") return [];
  if (status === "open") return [{ level: "medium", text: `Case ${id} is open.` }];
  const level = report === "suspicious" ? "high" : "medium";
  return [{ level, text: `Case ${id} was filed as a ${report} transaction report.` }];
}

async function fromAlerts(db: Sql, memberId: bigint): Promise<Reason[]> {
  const counts = await db
    .selectFrom("complianceAlerts")
    .select(["outcome", sql<number>`count(*)::integer`.as("count")])
    .where((where) => where.and({ memberId, caseId: null }))
    .groupBy("outcome")
    .execute();
  return counts.flatMap(({ outcome, count }): Reason[] => {
    if (outcome === "no_concern") return [];
    if (outcome === null) return [{ level: "medium", text: `Open alerts: ${count}.` }];
    return [{ level: "high", text: `Alerts closed as ${outcome}: ${count}.` }];
  });
}

async function fromRiskQueue(db: Sql, memberId: bigint): Promise<Reason[]> {
  const { count } = await db
    .selectFrom("riskItemMembers")
    .innerJoin("riskItems", "riskItems.id", "itemId")
    .select(sql<number>`count(*)::integer`.as("count"))
    .where((where) => where.and({ memberId, outcome: null }))
    .executeTakeFirstOrThrow();
  return count > 0 ? [{ level: "medium", text: `Open items in the risk queue: ${count}.` }] : [];
}

async function fromDeposits(platform: Platform, memberId: bigint): Promise<Reason[]> {
  const { db, clock, config } = platform;
  const { total } = await db
    .selectFrom("watchedPayments")
    .select(sql<Money>`coalesce(sum(amount), 0)::bigint`.as("total"))
    .where((where) => where.and({ memberId, direction: "deposit" }))
    .where("at", ">", shifted(clock.now(), -RECENT_DAYS * DAY))
    .executeTakeFirstOrThrow();
  const deposited = `Deposited ${showMoney(total, config.currency)} in ${RECENT_DAYS} days`;
  const reasons: Reason[] = [];
  if (total > wholePesos(settingsOf(platform, alertSettings).largeAmount)) {
    reasons.push({ level: "medium", text: `${deposited}, more than the alert threshold.` });
  }
  if ((await readIdentity(db, memberId)).status === "verified") return reasons;
  const unverified: Reason =
    total > 0n
      ? { level: "medium", text: `${deposited} without a verified identity.` }
      : { level: "low", text: "The identity is not verified." };
  return [...reasons, unverified];
}

/** Families share phones and devices, but not an ID or a bank account. */
async function fromLinks(db: Sql, memberId: bigint): Promise<Reason[]> {
  const kinds = [...(await findLinks(db, memberId)).values()].flat();
  return [...new Set(kinds)].map((kind) => ({
    level: kind === "ID" || kind === "payout account" ? "medium" : "low",
    text: `Other accounts with the same ${kind}: ${kinds.filter((one) => one === kind).length}.`,
  }));
}
