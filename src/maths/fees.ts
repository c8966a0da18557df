import { type Money, money, scale, smallerOf, wholeCentavos } from "./money.ts";

export interface FeeRule {
  /** Hundredths of a percent. */
  feeBasisPoints: number;
  feeFixed: Money;
}

/** The percentage is rounded down to the centavo. A fee never passes the amount itself. */
export function feeOn(amount: Money, { feeBasisPoints, feeFixed }: FeeRule): Money {
  const share = scale(amount, BigInt(feeBasisPoints), 10_000n);
  return smallerOf(amount, money(wholeCentavos(share) + feeFixed));
}
