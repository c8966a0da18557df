import { Trans, useLingui } from "@lingui/react/macro";
import { Ticket } from "lucide-react";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { OfferNotes } from "./offer-notes.tsx";
import { pageOf, useRedeemVoucher } from "./use-deposits.ts";
import { useOfferEffect } from "./use-offer-effect.ts";

export function VoucherForm(): ReactNode {
  const { t } = useLingui();
  const form = useForm<Values>({ defaultValues: { code: "" } });
  const { notes } = useOfferEffect(undefined);
  const redeem = useRedeemVoucher();
  const submit = async ({ code = "" }: Values): Promise<void> =>
    navigate(pageOf(await redeem(code)));
  return (
    <ValidatedForm form={form} submit={submit} submitLabel={<Trans>Redeem</Trans>}>
      <Input
        name="code"
        label={t`Voucher code`}
        leading={<Ticket size={20} />}
        autoCapitalize="characters"
        autoComplete="off"
        spellCheck={false}
        maxLength={60}
        placeholder="XXXX-XXXX-XXXX-XXXX"
        hint={t`Each code works once.`}
        rules={{ required: t`Enter the code.` }}
      />
      <OfferNotes notes={notes} />
    </ValidatedForm>
  );
}
