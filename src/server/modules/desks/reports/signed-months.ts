import type { Selectable } from "kysely";
import type { MonthFigures } from "#contract/admin/reports";
import type { Json, Sql, Tables } from "#platform/database/sql";
import { defineRefusals, type Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    signedMonths: {
      month: string;
      statement: Json<MonthFigures>;
      preparedBy: string;
      confirmedBy: string;
      signedAt: Date;
    };
  }
}

const refuse = defineRefusals({
  month_signed: { status: 409, message: "{month} is signed off, so it can no longer change." },
});

export function findSigned(
  db: Sql,
  month: string,
): Promise<Selectable<Tables["signedMonths"]> | undefined> {
  return db.selectFrom("signedMonths").selectAll().where("month", "=", month).executeTakeFirst();
}

export async function checkUnsigned(db: Sql, month: string): Promise<Refusal | undefined> {
  return (await findSigned(db, month)) && refuse("month_signed", { month });
}
