import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/support";
import type { ReplyOf } from "#contract/endpoint";
import { newestFirst, toPage } from "#platform/database/pages";
import type { RowOf, Sql } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { factsOf } from "./case-facts.ts";
import { describeIdentityCheck } from "./check-claimant.ts";
import { refuse } from "./refusals.ts";
import { messagesOf } from "./store.ts";

function cases(db: Sql) {
  const firstText = sql<string>`(select left(text, 140) from case_messages where case_id = cases.id order by id limit 1)`;
  return db
    .selectFrom("cases")
    .leftJoin("members", "members.id", "cases.memberId")
    .selectAll("cases")
    .select(["publicId", "username", firstText.as("firstText")]);
}

function summarise(row: RowOf<typeof cases>): contract.CaseSummary {
  const { publicId, username } = row;
  return {
    ...row,
    caseNumber: String(row.id),
    player: publicId && username ? { id: publicId, username } : null,
    openedAt: row.openedAt.toISOString(),
    updatedAt: row.updatedAt.toISOString(),
  };
}

export async function listCases(
  db: Sql,
  filters: z.output<typeof contract.listCases.query>,
): Promise<ReplyOf<typeof contract.listCases>> {
  const { list, status, assignedTo, number, cursor, limit } = filters;
  let query = cases(db);
  if (number) query = query.where("cases.id", "=", BigInt(number.replace("#", "")));
  else query = query.where("kind", list === "feedback" ? "=" : "<>", "feedback");
  if (status && !number) query = query.where("cases.status", "=", status);
  if (assignedTo) query = query.where("assignedTo", "=", assignedTo);
  const rows = await query.$call(newestFirst({ cursor, limit }, "cases.id")).execute();
  return toPage(rows, limit, summarise);
}

export async function readCase(
  platform: Platform,
  caseNumber: string,
): Promise<contract.CaseDetail | Refusal> {
  const { db } = platform;
  const row = await cases(db).where("cases.id", "=", BigInt(caseNumber)).executeTakeFirst();
  if (!row) return refuse("case_not_found");
  const messages = await messagesOf(db, [row.id]);
  return {
    ...summarise(row),
    ...(await describeIdentityCheck(platform, row)),
    facts: await factsOf(db, row),
    messages: messages.map((message) => ({
      ...message,
      id: String(message.id),
      sentAt: message.sentAt.toISOString(),
    })),
  };
}
