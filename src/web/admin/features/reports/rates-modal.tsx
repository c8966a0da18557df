import { SimpleGrid, Switch, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { gameTypeName } from "#contract/admin/names";
import type { Statement } from "#contract/admin/reports";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { saveRates } from "./use-reports.ts";

export function RatesModal({
  month,
  rates,
  onClose,
}: {
  month: string;
  rates: Statement["rates"];
  onClose(): void;
}): ReactNode {
  const form = useForm({ initialValues: { ...rates, reason: "" } });
  return (
    <FormModal title={`Regulator's rates from ${month}`} onClose={onClose}>
      <SaveForm
        form={form}
        version={rates.version}
        refresh="reports"
        save={(values, version) => saveRates({ ...values, month, version })}
        onSaved={onClose}
      >
        <Text size="sm">
          The share of each game type's gross revenue. Earlier months keep their rates. Take the
          figures from your licence.
        </Text>
        <SimpleGrid cols={3}>
          {Object.keys(rates.percentByType).map((type) => (
            <TextInput
              key={type}
              label={gameTypeName(type)}
              inputMode="decimal"
              rightSection="%"
              {...form.getInputProps(`percentByType.${type}`)}
            />
          ))}
        </SimpleGrid>
        <Switch
          label="Count play with bonus money too"
          {...form.getInputProps("countsBonusPlay", { type: "checkbox" })}
        />
        <TextInput label="Reason (optional)" {...form.getInputProps("reason")} />
      </SaveForm>
    </FormModal>
  );
}
