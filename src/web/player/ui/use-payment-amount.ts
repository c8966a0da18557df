import { useLingui } from "@lingui/react/macro";
import type { MethodTerms } from "#contract/deposits";
import { feeOn } from "#maths/fees";
import { type Money, pesos } from "#maths/money";
import { readTypedAmount } from "#maths/typed-amount";
import { useFormat } from "../session/use-format.ts";
import { useStatus } from "../session/use-status.ts";

interface PaymentAmount {
  /** The method's limits and fee, in words. */
  terms: string;
  /** Set once what is typed reads as an amount. */
  quote?: { amount: Money; fee: Money; net: bigint };
}

export function usePaymentAmount(method: MethodTerms, typed: string): PaymentAmount {
  const { t } = useLingui();
  const { money } = useFormat();
  const reading = readTypedAmount(typed, useStatus().currency);
  const rule = { feeBasisPoints: method.feeBasisPoints, feeFixed: pesos(method.feeFixed) };
  const parts = [
    rule.feeBasisPoints > 0 && `${rule.feeBasisPoints / 100}%`,
    rule.feeFixed > 0n && money(rule.feeFixed),
  ];
  const charge = parts.filter(Boolean).join(" + ");
  const [minimum, maximum] = [money(method.minimum), money(method.maximum)];
  const terms = charge
    ? t`From ${minimum} to ${maximum}. Fee: ${charge}.`
    : t`From ${minimum} to ${maximum}. No fee.`;
  if (!reading.ok) return { terms };
  const fee = feeOn(reading.amount, rule);
  return { terms, quote: { amount: reading.amount, fee, net: reading.amount - fee } };
}
