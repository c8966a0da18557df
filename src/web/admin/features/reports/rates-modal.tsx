import { SimpleGrid, Switch, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { gameTypeName } from "#contract/admin/names";
import { MOST_LEVIES, type Statement } from "#contract/admin/reports";
import { FormModal } from "../../ui/form-modal.tsx";
import { Rows } from "../../ui/rows.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { saveRates } from "./use-reports.ts";

const NEW_LEVY = { name: "", percent: "", minimum: "0" };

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
    <FormModal title={`Rates and levies from ${month}`} size="lg" onClose={onClose}>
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
        <TextInput
          label="Monthly minimum of the regulator's share"
          inputMode="decimal"
          {...form.getInputProps("minimumShare")}
        />
        <Rows form={form} field="levies" noun="levy" most={MOST_LEVIES} blank={NEW_LEVY}>
          {(row) => (
            <>
              <TextInput
                label="Levy"
                flex={3}
                maxLength={60}
                {...form.getInputProps(`${row}.name`)}
              />
              <TextInput
                label="Of all revenue"
                flex={2}
                rightSection="%"
                {...form.getInputProps(`${row}.percent`)}
              />
              <TextInput label="Minimum" flex={2} {...form.getInputProps(`${row}.minimum`)} />
            </>
          )}
        </Rows>
        <Switch
          label="Count play with bonus money too"
          {...form.getInputProps("countsBonusPlay", { type: "checkbox" })}
        />
        <TextInput label="Reason (optional)" {...form.getInputProps("reason")} />
      </SaveForm>
    </FormModal>
  );
}
