import { type RawBuilder, sql } from "kysely";
import type { Erasure } from "#platform/database/erase-rows";
import { containing } from "#platform/database/text-search";
import { ERASED, type Person } from "./holding.ts";

interface Mention {
  table: string;
  rows: RawBuilder<unknown>;
  erase: Erasure;
}

/** Where rows that are not the person's own still name them. They are erased first. */
export function mentionsOf(person: Person): Mention[] {
  return [...inOthersTexts(person), ...inStaffRecords(person), ...inPassing(person)];
}

/** A username may be a common word, so it is replaced only where it is likely to mean the person. */
function inOthersTexts({ id, username, alias, relatedIds }: Person): Mention[] {
  const asWord = `\\m${username.replace(/\W/g, "\\$&")}\\M`;
  const renamed = (table: string, column: string, among: RawBuilder<unknown>): Mention => ({
    table,
    rows: sql`${among} and ${sql.ref(column)} ~* ${asWord}`,
    erase: { [column]: sql`regexp_replace(${sql.ref(column)}, ${asWord}, ${alias}, 'gi')` },
  });
  const related = sql`member_id = any(${relatedIds}::bigint[])`;
  const inRelatedCases = sql`case_id in (select id from compliance_cases where ${related})`;
  const aboutRelated = sql`subject in (
    select 'player:' || username from members where id = any(${relatedIds}::bigint[]))`;
  return [
    renamed("audit_log", "reason", aboutRelated),
    {
      table: "audit_log",
      rows: sql`${aboutRelated} and action = 'player.note' and after #>> '{}' ~* ${asWord}`,
      erase: { after: sql`to_jsonb(regexp_replace(after #>> '{}', ${asWord}, ${alias}, 'gi'))` },
    },
    renamed("inbox_messages", "title", related),
    renamed("player_notes", "text", related),
    renamed("rewards", "comment", related),
    renamed(
      "compliance_alerts",
      "detail",
      sql`kind in ('shared_id', 'shared_account', 'linked_total')`,
    ),
    renamed(
      "alert_notes",
      "text",
      sql`alert_id in (select id from compliance_alerts where ${related})`,
    ),
    renamed("compliance_cases", "title", related),
    renamed("compliance_cases", "grounds", related),
    renamed("compliance_case_notes", "text", inRelatedCases),
    {
      table: "rewards",
      rows: sql`${related} and cause = ${`referral:${id}`}`,
      erase: { title: alias },
    },
    {
      table: "poker_hands",
      rows: sql`id in (select hand_id from poker_hand_players where member_id = ${id})`,
      erase: {
        setup: sql`jsonb_set(setup::jsonb, '{players}', (
          select jsonb_agg(
            case when player ->> 'memberId' = ${String(id)}
              then player || jsonb_build_object('name', ${alias}::text) else player end
            order by place)
          from jsonb_array_elements(setup::jsonb -> 'players') with ordinality as seated (player, place)
        ))::json`,
      },
    },
  ];
}

function inStaffRecords({ id, username }: Person): Mention[] {
  const blank = { before: null, after: null, reason: null };
  return [
    {
      table: "audit_log",
      rows: sql`search_text like ${containing(username)}
        and ${username} in (before ->> 'username', before ->> 'upline', after ->> 'upline')`,
      erase: blank,
    },
    {
      table: "audit_log",
      rows: sql`subject = 'launch' and action = 'launch.test-accounts'
        and (before::jsonb || after::jsonb) @> to_jsonb(${username}::text)`,
      erase: blank,
    },
    {
      table: "audit_log",
      rows: sql`subject in (select 'case:' || id from cases where member_id = ${id})`,
      erase: blank,
    },
    {
      table: "transfers",
      rows: sql`reason is not null and id in (select transfer_id from entries where member_id = ${id})`,
      erase: { reason: ERASED },
    },
    // The reversal of a lost bet moves only the house's money.
    {
      table: "transfers",
      rows: sql`reason is not null and reference in (
        select 'round:' || id from rounds where member_id = ${id} and reversed_at is not null)`,
      erase: { reason: ERASED },
    },
    {
      table: "compliance_cases",
      rows: sql`id in (
        select case_id from compliance_case_payments join watched_payments using (reference)
        where member_id = ${id})`,
      erase: { sealed_report: null },
    },
  ];
}

/** Kept answers and codes, which nobody needs after years. */
function inPassing({ id, username, mobileNum, email }: Person): Mention[] {
  const toContacts = sql`recipient in (${mobileNum}, ${email})`;
  return [
    { table: "retry_keys", rows: sql`caller = ${`member:${id}`}`, erase: "rows" },
    {
      table: "retry_keys",
      rows: sql`caller like 'staff:%' and strpos(answer::text, ${JSON.stringify(username)}) > 0`,
      erase: "rows",
    },
    { table: "import_rows", rows: sql`username = ${username}`, erase: "rows" },
    { table: "verification_codes", rows: toContacts, erase: "rows" },
    { table: "sandbox_messages", rows: toContacts, erase: "rows" },
  ];
}
