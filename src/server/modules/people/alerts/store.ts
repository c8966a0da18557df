import type { Generated } from "kysely";
import type { AlertKind, AlertOutcome } from "#contract/admin/compliance";
import type { Sql, Tx } from "#platform/database/sql";
import { announce } from "#platform/http/live-streams";
import type { Platform } from "#platform/platform";

export interface NewAlert {
  memberId: bigint;
  kind: AlertKind;
  cause: string;
  detail: string;
}

declare module "#platform/database/sql" {
  interface Tables {
    complianceAlerts: NewAlert & {
      id: Generated<bigint>;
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

export async function raiseAlert(platform: Platform, tx: Tx, alert: NewAlert): Promise<void> {
  await tx
    .insertInto("complianceAlerts")
    .values({ ...alert, cause: `${alert.kind} ${alert.cause}`, raisedAt: platform.clock.now() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  await announce(platform, tx, "staff", "alerts");
}

export async function hasOpenAlert(db: Sql, memberId: bigint): Promise<boolean> {
  const alerts = db.selectFrom("complianceAlerts").select("id").where("memberId", "=", memberId);
  return (await alerts.where("outcome", "is", null).limit(1).executeTakeFirst()) !== undefined;
}
