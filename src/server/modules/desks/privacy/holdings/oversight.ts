import { sql } from "kysely";
import { AS_STORED, below, ERASED, type Holding } from "./holding.ts";

/** What staff have found or written about a person. None of it is in the player's download. */
export const oversightHoldings: Record<string, Holding> = {
  staffNotes: { table: "player_notes", staff: "written_at, author, text", erase: "rows" },
  tags: { table: "player_tags", key: "tag", staff: "tag", erase: "rows" },
  screeningMatches: {
    table: "restricted_matches",
    staff:
      "found_at, list, listed_name, listed_birthday, reference, basis, status, decided_by, note",
    erase: "rows",
  },
  complianceCases: {
    table: "compliance_cases",
    staff: `id::text as case_id, opened_at, title, owner, due_on, report, grounds, status,
      filing_reference, closed_at,
      array(select reference from compliance_case_payments where case_id = id) as payments`,
    erase: { title: ERASED, grounds: "", sealed_report: null },
  },
  complianceCaseNotes: {
    table: "compliance_case_notes",
    rows: below("compliance_cases", "case_id"),
    staff: "case_id::text, written_at, author, text",
    erase: "rows",
  },
  paymentsInCases: {
    table: "compliance_case_payments",
    rows: ({ id }) =>
      sql`reference in (select reference from watched_payments where member_id = ${id})`,
    key: AS_STORED,
    staff: "case_id::text, reference",
    erase: "nothing",
  },
  alerts: {
    table: "compliance_alerts",
    staff: "id::text as alert_id, raised_at, kind, detail, payments, outcome, case_id::text",
    erase: "rows",
  },
  alertNotes: {
    table: "alert_notes",
    rows: below("compliance_alerts", "alert_id"),
    staff: "alert_id::text, written_at, author, text, outcome",
    erase: "rows",
  },
  riskItems: {
    table: "risk_items",
    rows: ({ id }) => sql`id in (select item_id from risk_item_members where member_id = ${id})`,
    staff: "raised_at, kind, summary, evidence, outcome, note, decided_by, decided_at",
    erase: { note: null },
  },
  harmSteps: {
    table: "harm_steps",
    rows: below("harm_flags", "flag_id"),
    staff: "taken_at, author, step, note, lifts",
    erase: "rows",
  },
  legalHold: {
    table: "legal_holds",
    key: "member_id",
    staff: "placed_at, placed_by, reason",
    erase: "rows",
  },
  auditLog: {
    table: "audit_log",
    rows: ({ username }) => sql`subject = ${`player:${username}`}`,
    staff: "at, author, action, before, after, reason",
    erase: ({ alias }) => ({ subject: `player:${alias}`, before: null, after: null, reason: null }),
  },
};
