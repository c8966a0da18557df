import { SimpleGrid, Switch, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { DeskTable, TableTerms } from "#contract/admin/poker";
import { useMay } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { addPokerTable, saveTable } from "./use-poker.ts";

const NEW_TABLE: TableTerms = {
  name: "",
  seatCount: 6,
  smallBlind: "5",
  bigBlind: "10",
  minBuyIn: "200",
  maxBuyIn: "1,000",
  rakePercent: 4,
  rakeCap: "30",
  turnSeconds: 20,
  isOpen: true,
};

export function TableEditor({ table, onClose }: { table?: DeskTable; onClose(): void }): ReactNode {
  const form = useForm<TableTerms>({ initialValues: table ?? NEW_TABLE });
  const field = form.getInputProps;
  const save = (body: TableTerms, version: number): Promise<unknown> =>
    table ? saveTable(table.id, { ...body, version }) : addPokerTable(body);

  return (
    <FormModal size="lg" title={table?.name ?? "New table"} onClose={onClose}>
      <SaveForm
        form={form}
        version={table?.version}
        save={save}
        onSaved={onClose}
        refresh="poker"
        readOnly={!useMay()("poker.edit")}
      >
        <TextInput label="Name" maxLength={24} {...field("name")} />
        <SimpleGrid cols={2}>
          <TypedNumberInput
            label="Seats"
            description="2 to 6. Two is heads-up."
            {...field("seatCount")}
          />
          <TypedNumberInput
            label="Seconds for a turn"
            description="10 to 120"
            {...field("turnSeconds")}
          />
          <TextInput label="Small blind" {...field("smallBlind")} />
          <TextInput label="Big blind" {...field("bigBlind")} />
          <TextInput label="Smallest buy-in" {...field("minBuyIn")} />
          <TextInput label="Largest buy-in" {...field("maxBuyIn")} />
          <TypedNumberInput
            label="Rake, %"
            description="0 to 10, of each pot that sees a flop"
            {...field("rakePercent")}
          />
          <TextInput label="Rake cap" description="The most from one hand" {...field("rakeCap")} />
        </SimpleGrid>
        <Switch label="Open" {...field("isOpen", { type: "checkbox" })} />
      </SaveForm>
    </FormModal>
  );
}
