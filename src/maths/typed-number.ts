import { toDecimal } from "./money.ts";
import { readTypedAmount } from "./typed-amount.ts";

/** Reads a count, a threshold or a rate: "0", "1,000", "php 500", "0.25%". Anything else is NaN. */
export function numberOf(typed = ""): number {
  const reading = readTypedAmount(typed.replace(/[%％]\s*$/, "").replace(/^\s*\$/, ""));
  if (reading.ok) return Number(toDecimal(reading.amount));
  return reading.problem === "zero" ? 0 : Number.NaN;
}
