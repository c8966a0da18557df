import { Select, SimpleGrid, Switch, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { MethodEdit, PaymentMethod } from "#contract/admin/payment-setup";
import { useFormat } from "../../session/use-format.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { PictureInput } from "../../ui/picture-input.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { saveMethod } from "./use-payments.ts";

const NEW_METHOD: MethodEdit = {
  name: "",
  enabled: true,
  provider: "manual",
  minimum: "100",
  maximum: "50,000",
  feeBasisPoints: 0,
  feeFixed: "0",
  payee: { institution: "", name: "", number: "", qrUrl: null },
  version: 0,
};

const providerNames: Record<string, string> = {
  manual: "By hand",
  voucher: "Voucher codes",
};

export function providerName(provider: string): string {
  return providerNames[provider] ?? provider.charAt(0).toUpperCase() + provider.slice(1);
}

export function MethodEditor({
  method,
  onClose,
}: {
  method?: PaymentMethod;
  onClose(): void;
}): ReactNode {
  const { symbol } = useFormat();
  const form = useForm<MethodEdit>({ initialValues: method ?? NEW_METHOD });
  const isFeeTooHigh = form.values.feeBasisPoints > 2_000;
  const save = (values: MethodEdit, version: number): Promise<unknown> =>
    saveMethod({ ...values, version });

  return (
    <FormModal size="lg" title={method?.name ?? "New transfer account"} onClose={onClose}>
      <SaveForm
        form={form}
        version={method?.version}
        save={save}
        refresh="payments"
        onSaved={onClose}
      >
        <TextInput
          label="Name that players see"
          maxLength={40}
          data-autofocus
          {...form.getInputProps("name")}
        />
        {method?.direction === "withdrawal" && (
          <Select
            label="Paid"
            description={
              method.channel === "bank" &&
              "A provider pays only to banks that players pick from its list. The rest stay by hand."
            }
            allowDeselect={false}
            data={method.providers.map((value) => ({ value, label: providerName(value) }))}
            {...form.getInputProps("provider")}
          />
        )}
        {form.values.payee && (
          <>
            <SimpleGrid cols={3}>
              <TextInput
                label="Bank or wallet"
                maxLength={60}
                {...form.getInputProps("payee.institution")}
              />
              <TextInput
                label="Account name"
                maxLength={100}
                {...form.getInputProps("payee.name")}
              />
              <TextInput
                label="Account number"
                maxLength={40}
                {...form.getInputProps("payee.number")}
              />
            </SimpleGrid>
            <PictureInput label="QR code" kind="qr" {...form.getInputProps("payee.qrUrl")} />
          </>
        )}
        <SimpleGrid cols={2}>
          <TextInput label="Minimum" leftSection={symbol} {...form.getInputProps("minimum")} />
          <TextInput label="Maximum" leftSection={symbol} {...form.getInputProps("maximum")} />
          <TypedNumberInput
            label="Fee, in percent (up to 20)"
            value={form.values.feeBasisPoints / 100}
            error={isFeeTooHigh ? "The fee can be at most 20%." : form.errors.feeBasisPoints}
            onChange={(percent) => form.setFieldValue("feeBasisPoints", Math.round(percent * 100))}
          />
          <TextInput label="Fixed fee" leftSection={symbol} {...form.getInputProps("feeFixed")} />
        </SimpleGrid>
        <Switch
          label="Offer it to players"
          {...form.getInputProps("enabled", { type: "checkbox" })}
        />
      </SaveForm>
    </FormModal>
  );
}
