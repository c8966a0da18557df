import { sql } from "kysely";
import { withholdingSchema } from "#contract/tax-settings";
import { type Money, scale, wholeCentavos, wholePesos } from "#maths/money";
import { type Books, type LedgerCheck, type Transfer, totalOf } from "#modules/base/ledger";
import { defineDatedSection, figuresAt } from "#modules/base/settings";
import type { Platform } from "#platform/platform";
import type { Round } from "./store.ts";

declare module "#platform/database/sql" {
  interface Tables {
    withholdings: Withholding & { returnedAt: Date | null };
  }
}

export interface Withholding {
  roundId: bigint;
  memberId: bigint;
  prize: Money;
  taxed: Money;
  basisPoints: number;
  amount: Money;
  withheldAt: Date;
}

export const withholdingSettings = defineDatedSection("withholding", withholdingSchema, {
  percent: 20,
  above: 0,
});

/**
 * The tax on a prize within a round's payout, in whole centavos. A prize above the threshold is
 * taxed from its first peso. The share that is paid as bonus money is not yet the player's.
 */
export function withholdingOn(
  platform: Platform,
  round: Round,
  prize: Money,
): Withholding | undefined {
  const { id: roundId, memberId, stake, bonusStake, placedAt } = round;
  const { percent, above } = figuresAt(platform, withholdingSettings, placedAt);
  if (round.book !== "real" || prize <= wholePesos(above)) return undefined;
  const taxed = scale(prize, stake - bonusStake, stake);
  const basisPoints = Math.round(percent * 100);
  const amount = wholeCentavos(scale(taxed, BigInt(basisPoints), 10_000n));
  if (amount === 0n) return undefined;
  return { roundId, memberId, prize, taxed, basisPoints, amount, withheldAt: placedAt };
}

export function taxTransfer(
  { roundId, memberId }: Pick<Withholding, "roundId" | "memberId">,
  amount: bigint,
): Transfer {
  return {
    kind: "tax",
    reference: `round:${roundId}`,
    lines: [
      { account: "cash", memberId, amount: -amount },
      { account: "tax_withheld", amount },
    ],
  };
}

/** Comes before the payouts are taken back, so that the tax never becomes a debt. */
export async function returnWithheld(books: Books, roundIds: bigint[]): Promise<void> {
  const returned = await books.tx
    .updateTable("withholdings")
    .set({ returnedAt: books.now })
    .where(sql<boolean>`round_id = any(${roundIds}::bigint[])`)
    .returningAll()
    .execute();
  for (const withheld of returned) books.postCovered(taxTransfer(withheld, -withheld.amount));
}

export const withholdingsMatchLedger: LedgerCheck = sql`
  select 'the tax withheld, against its register,' as subject,
    ${totalOf("account", "tax_withheld")} as found,
    (select coalesce(sum(amount), 0)::bigint from withholdings where returned_at is null) as expected`;
