import type { PriceTable } from "#contract/admin/lottery";
import { readHundredths, showHundredths } from "#maths/hundredths";
import { LOTTERY_KINDS, type LotteryKind } from "#maths/lottery/lotteries";
import { findUnderpaid, HIGHEST_RETURN } from "#maths/lottery/prices";
import { type Author, checkVersion, recordChange } from "#modules/base/audit";
import { inTransaction } from "#platform/database/sql";
import type { Platform } from "#platform/platform";
import { isRefusal, type Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

type Targets = Record<LotteryKind, number>;

export async function listPriceTables({ db }: Platform): Promise<PriceTable[]> {
  const tables = await db.selectFrom("lotteryPrices").selectAll().orderBy("prizeMode").execute();
  return tables.map((table) => ({ ...table, returns: present(table) }));
}

export async function savePriceTable(
  { db }: Platform,
  author: Author,
  { prizeMode, returns, version }: PriceTable,
): Promise<Refusal | null> {
  const targets = readTargets(returns);
  if (isRefusal(targets)) return targets;

  return inTransaction(db, async (tx) => {
    const tables = tx.selectFrom("lotteryPrices").selectAll().where("prizeMode", "=", prizeMode);
    const before = await tables.forUpdate().executeTakeFirstOrThrow();
    const conflict = checkVersion(before.version, version);
    if (conflict) return conflict;
    await tx
      .updateTable("lotteryPrices")
      .set({ ...targets, version: version + 1 })
      .where("prizeMode", "=", prizeMode)
      .execute();
    await recordChange(tx, author, {
      action: "lottery.edit-prices",
      subject: `prices:${prizeMode}`,
      before: present(before),
      after: present(targets),
    });
    return null;
  });
}

function readTargets(returns: PriceTable["returns"]): Targets | Refusal {
  const targets = { five: 0, vietnam: 0, thai: 0 };
  for (const kind of LOTTERY_KINDS) {
    const target = readHundredths(returns[kind].replace("%", ""));
    const field = `returns.${kind}`;
    if (target > HIGHEST_RETURN) return refuse("return_too_high").at(field);
    const play = findUnderpaid(kind, target)?.code;
    if (play) return refuse("return_too_low", { play, target: showHundredths(target) }).at(field);
    targets[kind] = target;
  }
  return targets;
}

function present({ five, vietnam, thai }: Targets): PriceTable["returns"] {
  return {
    five: showHundredths(five),
    vietnam: showHundredths(vietnam),
    thai: showHundredths(thai),
  };
}
