import { useLingui } from "@lingui/react/macro";
import type { ComponentProps, ReactNode } from "react";
import { Input } from "#player/ui/forms/form.tsx";

/** Reads "1,000", "₱1 000" and "0.25%". Anything else is not a number. */
export function numberOf(typed = ""): number {
  const bare = typed
    .normalize("NFKC")
    .replace(/^\s*[₱P$]|%\s*$/gi, "")
    .trim();
  const isNumber = /^(\d+|\d{1,3}([, ]\d{3})+)?(\.\d{1,2})?$/.test(bare) && bare !== "";
  return isNumber ? Number(bare.replace(/[, ]/g, "")) : Number.NaN;
}

type Props = ComponentProps<typeof Input> & { most?: number };

export function WholeInput({ most = 1_000_000_000, ...input }: Props): ReactNode {
  const { t } = useLingui();
  const limit = most.toLocaleString("en");
  const validate = (typed: string): string | true =>
    (Number.isInteger(numberOf(typed)) && numberOf(typed) <= most) ||
    t`Enter a whole number up to ${limit}.`;
  return <Input inputMode="numeric" maxLength={20} rules={{ validate }} {...input} />;
}

export function PercentInput({ most = 100, ...input }: Props): ReactNode {
  const { t } = useLingui();
  const validate = (typed: string): string | true =>
    numberOf(typed) <= most || t`Enter 0 to ${most}, with up to two decimals.`;
  return <Input inputMode="decimal" maxLength={8} rules={{ validate }} {...input} />;
}
