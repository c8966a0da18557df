import type { ReactNode } from "react";
import { pesos } from "#maths/money";
import { useFormat } from "#player/session/use-format.ts";

export function SignedAmount({ amount }: { amount: string | bigint }): ReactNode {
  const units = typeof amount === "string" ? pesos(amount) : amount;
  const shown = useFormat().signedMoney(units);
  return <strong className={units > 0n ? "positive" : undefined}>{shown}</strong>;
}
