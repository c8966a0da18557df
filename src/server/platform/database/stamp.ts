import type { Config } from "../config.ts";
import { OperatorError } from "../operator-error.ts";
import type { Sql } from "./sql.ts";

/** Stamps a new database with its mode, currency and time zone, and holds every later start to them. */
export async function checkStamp(db: Sql, config: Config): Promise<void> {
  const { mode, currency, timeZone } = config;
  const stamp = await db.selectFrom("installation").selectAll().executeTakeFirst();
  if (!stamp) {
    await db.insertInto("installation").values({ mode, currency, timeZone }).execute();
    return;
  }
  if (stamp.mode !== mode) {
    throw new OperatorError(
      `This database belongs to ${stamp.mode} mode; start with --mode ${stamp.mode}, or use another database.`,
    );
  }
  if (stamp.currency === currency && stamp.timeZone === timeZone) return;

  const hasMovedMoney = await db.selectFrom("transfers").select("id").limit(1).executeTakeFirst();
  if (hasMovedMoney) {
    throw new OperatorError(
      `This database keeps its books in ${stamp.currency} and ${stamp.timeZone} time; set CURRENCY and TIME_ZONE to those, or use another database.`,
    );
  }
  await db.updateTable("installation").set({ currency, timeZone }).execute();
}
