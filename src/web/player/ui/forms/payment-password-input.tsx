import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { Input } from "#player/ui/forms/form.tsx";

export function PaymentPasswordInput(): ReactNode {
  const { t } = useLingui();
  const rule = t`Enter the 6 digits of your payment password.`;
  return (
    <Input
      name="paymentPassword"
      secret
      label={t`Payment password`}
      inputMode="numeric"
      autoComplete="off"
      maxLength={6}
      rules={{ required: rule, minLength: { value: 6, message: rule } }}
    />
  );
}
