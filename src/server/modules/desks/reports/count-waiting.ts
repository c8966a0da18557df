import { sql } from "kysely";
import { QUEUE_NAMES, QUEUES, type QueueName } from "#contract/admin/queues";
import { isWaiting } from "#modules/base/approvals";
import { waitsForCompliance } from "#modules/business/cashier";
import { endingRound } from "#modules/business/corrections";
import type { StaffCaller } from "#modules/people/staff";
import { waitsForStaff } from "#modules/products/lottery";
import { hasScoreToConfirm } from "#modules/products/sports";
import { isStuckAt } from "#modules/products/vendor-games";
import type { Sql } from "#platform/database/sql";

type Counts = Record<QueueName, number>;

export function countWaiting(db: Sql, now: Date): Promise<Counts> {
  const count = (rows: ReturnType<typeof sql>) =>
    sql<number>`(select count(*)::integer from ${rows})`;
  return db
    .selectNoFrom([
      count(sql`identity_checks where status = 'pending'`).as("identity"),
      count(sql`restricted_matches where status = 'open'`).as("restricted"),
      count(sql`withdrawals where ${waitsForCompliance}`).as("releases"),
      count(sql`harm_flags where status = 'open'`).as("harm"),
      count(sql`risk_items where outcome is null`).as("risk"),
      count(sql`compliance_alerts where outcome is null and case_id is null`).as("alerts"),
      count(sql`compliance_cases where status = 'open'`).as("complianceCases"),
      count(sql`privacy_requests where status = 'open'`).as("privacy"),
      count(sql`deposits where status in ('review', 'held')`).as("deposits"),
      count(sql`withdrawals where status in ('requested', 'escalated', 'approved', 'sending')`).as(
        "withdrawals",
      ),
      count(sql`payment_differences where resolved_by is null`).as("differences"),
      count(sql`bank_lines where deposit_id is null and resolved_by is null`).as("bankLines"),
      count(sql`lottery_draws where ${waitsForStaff}`).as("draws"),
      count(sql`sports_fixtures where ${hasScoreToConfirm}`).as("scores"),
      count(sql`sports_fixtures where question is not null`).as("feedQuestions"),
      count(sql`rounds where ${isStuckAt(now)}`).as("stuckRounds"),
      count(sql`rewards where status = 'applying'`).as("applications"),
      count(sql`agent_statements where status = 'waiting'`).as("statements"),
      count(sql`approvals where kind = 'month' and status = 'waiting'`).as("months"),
      count(sql`chat_conversations where status = 'waiting'`).as("chats"),
      count(sql`cases where status = 'open' and kind <> 'feedback'`).as("cases"),
      count(sql`cases where status = 'open' and kind = 'feedback'`).as("feedback"),
      count(sql`rounds where ${isWaiting(endingRound, "rounds.id")}`).as("voids"),
      count(sql`adjustments where status = 'waiting'`).as("adjustments"),
      count(sql`player_imports where state = 'waiting'`).as("imports"),
    ])
    .executeTakeFirstOrThrow();
}

export async function countWaitingFor(db: Sql, caller: StaffCaller): Promise<Partial<Counts>> {
  if (caller.signedIn.firstStep) return {};
  const counts = await countWaiting(db, caller.now);
  const seen = QUEUE_NAMES.filter((name) => caller.may(QUEUES[name].permission));
  return Object.fromEntries(seen.map((name) => [name, counts[name]]));
}
