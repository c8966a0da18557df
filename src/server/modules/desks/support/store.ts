import { type Generated, type Selectable, sql, type Updateable } from "kysely";
import type { CaseKind, CaseStatus } from "#contract/cases";
import type { Sql, Tables, Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

declare module "#platform/database/sql" {
  interface Tables {
    cases: {
      id: Generated<bigint>;
      kind: CaseKind;
      memberId: bigint | null;
      reference: string;
      sealedRequest: string | null;
      status: CaseStatus;
      assignedTo: string | null;
      identityTries: Generated<number>;
      identityCheckedAt: Date | null;
      openedAt: Date;
      updatedAt: Date;
      requestKey: string;
      version: Generated<number>;
    };
    caseMessages: {
      id: Generated<bigint>;
      caseId: bigint;
      kind: "player" | "reply" | "note";
      author: string | null;
      text: string;
      sentAt: Date;
    };
  }
}

export type Case = Selectable<Tables["cases"]>;
export type CaseMessage = Selectable<Tables["caseMessages"]>;

const MOST_MESSAGES = 100;

export async function lockCase(tx: Tx, caseNumber: string): Promise<Case | Refusal> {
  const row = await tx
    .selectFrom("cases")
    .selectAll()
    .where("id", "=", BigInt(caseNumber))
    .forUpdate()
    .executeTakeFirst();
  return row ?? refuse("case_not_found");
}

export async function updateCase(
  platform: Platform,
  tx: Tx,
  id: bigint,
  changes: Updateable<Tables["cases"]>,
): Promise<void> {
  const touched = { updatedAt: platform.clock.now(), version: sql<number>`version + 1` };
  await tx
    .updateTable("cases")
    .set({ ...changes, ...touched })
    .where("id", "=", id)
    .execute();
  await announce(platform, tx, "staff", "cases");
}

export function messagesOf(db: Sql, caseIds: bigint[]): Promise<CaseMessage[]> {
  return db
    .selectFrom("caseMessages")
    .selectAll()
    .where(sql<boolean>`case_id = any(${caseIds}::bigint[])`)
    .orderBy("id")
    .execute();
}

export async function addMessage(
  { clock }: Platform,
  tx: Tx,
  message: Omit<CaseMessage, "id" | "sentAt">,
): Promise<Refusal | undefined> {
  const earlier = await messagesOf(tx, [message.caseId]);
  const last = earlier.at(-1);
  // The same words again are a retry after a lost reply.
  if (last?.text === message.text && last.kind === message.kind) return undefined;
  if (earlier.length >= MOST_MESSAGES) return refuse("case_full", { limit: MOST_MESSAGES });
  await tx
    .insertInto("caseMessages")
    .values({ ...message, sentAt: clock.now() })
    .execute();
  return undefined;
}
