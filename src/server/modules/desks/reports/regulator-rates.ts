import { sql } from "kysely";
import type { Rates, Statement } from "#contract/admin/reports";
import { GAME_TYPES } from "#contract/catalog";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction, type Json, type Sql } from "#platform/database/sql";
import type { Refusal } from "#platform/refusal";

declare module "#platform/database/sql" {
  interface Tables {
    regulatorRates: {
      month: string;
      percentByType: Json<Rates["percentByType"]>;
      countsBonusPlay: boolean;
      version: number;
    };
  }
}

function forEveryType(percentByType: Rates["percentByType"] = {}): Rates["percentByType"] {
  return Object.fromEntries(GAME_TYPES.map((type) => [type, percentByType[type] ?? "0"]));
}

/** The rates last set at or before the month, so that new rates leave earlier statements alone. */
export async function ratesOf(db: Sql, month: string): Promise<Statement["rates"]> {
  const row = await db
    .selectFrom("regulatorRates")
    .selectAll()
    .where("month", "<=", month)
    .orderBy("month", "desc")
    .limit(1)
    .executeTakeFirst();
  return {
    percentByType: forEveryType(row?.percentByType),
    countsBonusPlay: row?.countsBonusPlay ?? true,
    version: row?.month === month ? row.version : 0,
  };
}

export function saveRates(
  db: Sql,
  author: Author,
  { month, version, reason, ...rates }: Rates & { month: string; version: number; reason?: string },
): Promise<Refusal | null> {
  return inTransaction(db, async (tx) => {
    await sql`lock table regulator_rates in exclusive mode`.execute(tx);
    const { version: current, ...before } = await ratesOf(tx, month);
    const changedMeanwhile = checkVersion(current, version);
    if (changedMeanwhile) return changedMeanwhile;

    const after = { ...rates, percentByType: forEveryType(rates.percentByType) };
    const row = {
      ...after,
      percentByType: JSON.stringify(after.percentByType),
      version: version + 1,
    };
    await tx
      .insertInto("regulatorRates")
      .values({ month, ...row })
      .onConflict((conflict) => conflict.column("month").doUpdateSet(row))
      .execute();
    await recordChange(tx, author, {
      action: "rates.save",
      subject: `rates:${month}`,
      before,
      after,
      reason,
    });
    return null;
  });
}
