import { useLingui } from "@lingui/react/macro";
import type { ComponentProps, ReactNode } from "react";
import { numberOf } from "#maths/typed-number";
import { Input } from "#player/ui/forms/form.tsx";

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
