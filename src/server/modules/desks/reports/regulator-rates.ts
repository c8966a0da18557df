import { sql } from "kysely";
import type { z } from "zod";
import type * as contract from "#contract/admin/reports";
import type { Rates, Statement } from "#contract/admin/reports";
import { GAME_TYPES } from "#contract/catalog";
import { pesos, toDecimal } from "#maths/money";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { readAmount } from "#modules/base/ledger";
import {
  inTransaction,
  type Json,
  type OptionalJson,
  type Sql,
  type WithDefaults,
} from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { checkUnsigned } from "./signed-months.ts";

declare module "#platform/database/sql" {
  interface Tables {
    regulatorRates: WithDefaults<{ minimumShare: bigint }, "minimumShare"> & {
      month: string;
      percentByType: Json<Rates["percentByType"]>;
      countsBonusPlay: boolean;
      levies: OptionalJson<Rates["levies"]>;
      version: number;
    };
  }
}

const USUAL_LEVIES = [{ name: "Franchise tax", percent: "5", minimum: "0.00" }];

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
    minimumShare: toDecimal(row?.minimumShare ?? 0n),
    levies: row?.levies ?? USUAL_LEVIES,
    version: row?.month === month ? row.version : 0,
  };
}

function readMinimum(platform: Platform, typed: string, field: string): string | Refusal {
  if (/^\s*(0+(\.0*)?)?\s*$/.test(typed)) return "0.00";
  const amount = readAmount(platform, typed, "monthly minimum");
  return isRefusal(amount) ? amount.at(field) : toDecimal(amount);
}

function readRates(platform: Platform, typed: Rates): Rates | Refusal {
  const minimumShare = readMinimum(platform, typed.minimumShare, "minimumShare");
  if (isRefusal(minimumShare)) return minimumShare;
  const levies: Rates["levies"] = [];
  for (const [index, levy] of typed.levies.entries()) {
    const minimum = readMinimum(platform, levy.minimum, `levies.${index}.minimum`);
    if (isRefusal(minimum)) return minimum;
    levies.push({ ...levy, minimum });
  }
  return { ...typed, percentByType: forEveryType(typed.percentByType), minimumShare, levies };
}

/** A minimum or levies that are left out stay as they were. */
export function saveRates(
  platform: Platform,
  author: Author,
  { month, version, reason, ...given }: z.output<typeof contract.saveRates.body>,
): Promise<Refusal | null> {
  return inTransaction(platform.db, async (tx) => {
    await sql`lock table regulator_rates in exclusive mode`.execute(tx);
    const { version: current, ...before } = await ratesOf(tx, month);
    const after =
      (await checkUnsigned(tx, month)) ??
      checkVersion(current, version) ??
      readRates(platform, { ...before, ...given });
    if (isRefusal(after)) return after;

    const row = {
      countsBonusPlay: after.countsBonusPlay,
      percentByType: JSON.stringify(after.percentByType),
      minimumShare: pesos(after.minimumShare),
      levies: JSON.stringify(after.levies),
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
