import type { Money } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import type { Platform } from "#platform/platform";
import type { Refusal } from "#platform/refusal";
import { refuse } from "./refusals.ts";

/** Reads a request's amount, which is positive and in whole centavos, or refuses its field. */
export function readAmount({ config }: Platform, typed: string, field: string): Money | Refusal {
  const reading = readTypedAmount(typed, config.currency);
  if (reading.ok) return reading.amount;
  if (reading.problem === "empty") return refuse("amount_empty").at(field);
  return refuse(`amount_${reading.problem}`, { name: field }).at(field);
}
