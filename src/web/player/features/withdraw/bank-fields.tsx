import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useFormContext, useWatch } from "react-hook-form";
import type { WithdrawalOverview } from "#contract/withdrawals";
import { SelectField } from "#player/ui/field.tsx";
import { Input, type Values } from "#player/ui/forms/form.tsx";

export const UNLISTED = "*";

export function BankFields({ banks }: Pick<WithdrawalOverview, "banks">): ReactNode {
  const { t } = useLingui();
  const { register, formState } = useFormContext<Values>();
  const bankCode = useWatch<Values>({ name: "bankCode" });
  const typed = { name: "bankName", maxLength: 60, autoComplete: "off" };
  if (banks.length === 0) return <Input {...typed} label={t`Bank`} />;
  return (
    <>
      <SelectField
        label={t`Bank`}
        error={formState.errors.bankCode?.message}
        {...register("bankCode", {
          required: t`Choose a bank from the list.`,
          shouldUnregister: true,
        })}
      >
        <option value="">{t`Choose your bank`}</option>
        {banks.map(({ code, name }) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
        <option value={UNLISTED}>{t`Another bank`}</option>
      </SelectField>
      {bankCode === UNLISTED && (
        <Input
          {...typed}
          label={t`Name of the bank`}
          hint={t`A cashier pays it, which takes longer.`}
        />
      )}
    </>
  );
}
