import type { Generated, Selectable } from "kysely";
import type { FlagStatus, HarmStep } from "#contract/admin/harm";
import type { Sign } from "#contract/harm";
import type { Json, Sql, Tables } from "#platform/database/sql";

declare module "#platform/database/sql" {
  interface Tables {
    nightPlay: { memberId: bigint; quarter: Date };
    harmFlags: {
      id: Generated<bigint>;
      memberId: bigint;
      status: FlagStatus;
      signs: Json<Sign[]>;
      isSeen: Generated<boolean>;
      raisedAt: Date;
      reviewedAt: Date | null;
    };
    harmSteps: HarmStep & { id: Generated<bigint>; flagId: bigint; author: string; takenAt: Date };
  }
}

export function findStandingFlag(
  db: Sql,
  memberId: bigint,
): Promise<Selectable<Tables["harmFlags"]> | undefined> {
  return db
    .selectFrom("harmFlags")
    .selectAll()
    .where("memberId", "=", memberId)
    .where("status", "<>", "lifted")
    .executeTakeFirst();
}
