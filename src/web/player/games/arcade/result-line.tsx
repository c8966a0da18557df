import type { ReactNode } from "react";
import { pesos } from "#maths/money";
import { PayoutLine } from "../payout-line.tsx";
import type { Paid } from "./use-shown-round.ts";

/** What the last round paid, or else what to do next. */
export function ResultLine({
  paid,
  prompt,
}: {
  paid: Paid | undefined;
  prompt: string;
}): ReactNode {
  return paid ? <PayoutLine stake={pesos(paid.stake)} payout={pesos(paid.payout)} /> : prompt;
}
