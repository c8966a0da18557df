import { type Generated, sql } from "kysely";
import type { AlertKind, AlertOutcome } from "#contract/admin/compliance";
import type { Sql, Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";

export interface NewAlert {
  memberId: bigint;
  kind: AlertKind;
  cause: string;
  detail: string;
  /** The references of the payments that raise it. */
  payments?: string[];
}

declare module "#platform/database/sql" {
  interface Tables {
    complianceAlerts: Omit<NewAlert, "payments"> & {
      id: Generated<bigint>;
      payments: Generated<string[]>;
      caseId: bigint | null;
      raisedAt: Date;
      outcome: AlertOutcome | null;
    };
    alertNotes: {
      id: Generated<bigint>;
      alertId: bigint;
      author: string;
      text: string;
      outcome: AlertOutcome | null;
      writtenAt: Date;
    };
  }
}

/** A cause that comes again brings its alert up to date, until staff have taken that in hand. */
export async function raiseAlert(platform: Platform, tx: Tx, alert: NewAlert): Promise<void> {
  await tx
    .insertInto("complianceAlerts")
    .values({ ...alert, cause: `${alert.kind} ${alert.cause}`, raisedAt: platform.clock.now() })
    .onConflict((conflict) =>
      conflict
        .column("cause")
        .doUpdateSet({ detail: alert.detail, payments: alert.payments ?? [] })
        .where("complianceAlerts.outcome", "is", null)
        .where("complianceAlerts.caseId", "is", null),
    )
    .execute();
  await announce(platform, tx, "staff", "alerts");
}

export async function hasOpenAlertOrCase(db: Sql, memberId: bigint): Promise<boolean> {
  const { rows } = await sql`
    select from compliance_alerts where member_id = ${memberId} and outcome is null
    union all select from compliance_cases where member_id = ${memberId} and status = 'open'
    limit 1`.execute(db);
  return rows.length > 0;
}
