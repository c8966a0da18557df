import type { Generated, Selectable } from "kysely";
import type { CaseRow } from "#contract/admin/compliance-cases";
import { type Author, recordChange } from "#modules/base/audit";
import type { Tables, Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";
import { defineRefusals, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    complianceCases: {
      id: Generated<bigint>;
      memberId: bigint;
      title: string;
      owner: string | null;
      dueOn: string;
      report: CaseRow["report"];
      grounds: Generated<string>;
      status: Generated<CaseRow["status"]>;
      filingReference: string | null;
      sealedReport: string | null;
      openedAt: Date;
      closedAt: Date | null;
      version: Generated<number>;
    };
    complianceCasePayments: { caseId: bigint; reference: string };
    complianceCaseNotes: {
      id: Generated<bigint>;
      caseId: bigint;
      author: string;
      text: string;
      writtenAt: Date;
    };
  }
}

export type ComplianceCase = Selectable<Tables["complianceCases"]>;

export const refuse = defineRefusals({
  compliance_case_not_found: { status: 404, message: "There is no such case." },
  compliance_case_closed: { status: 409, message: "This case is closed. Only notes can be added." },
  compliance_case_full: {
    status: 422,
    message: "A case holds at most {limit} payments. Open another for the rest.",
  },
  alert_in_case: { status: 409, message: "This alert is already in case {caseId}." },
});

export function noSuchCase(): Refusal {
  return refuse("compliance_case_not_found");
}

export async function addNote(tx: Tx, author: Author, caseId: bigint, text: string): Promise<void> {
  await tx
    .insertInto("complianceCaseNotes")
    .values({ caseId, author: author.username, text, writtenAt: author.now })
    .execute();
}

/** The audit log gets neither the player nor the outcome: more roles read it than may know. */
export async function recordWork(
  platform: Platform,
  tx: Tx,
  author: Author,
  { id, verb }: { id: bigint; verb: string },
): Promise<void> {
  const change = { action: `compliance-case.${verb}`, subject: `compliance-case:${id}` };
  await recordChange(tx, author, change);
  await announce(platform, tx, "staff", "alerts");
}
