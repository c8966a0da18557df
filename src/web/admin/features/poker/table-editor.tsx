import { SegmentedControl, SimpleGrid, Switch, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { DeskTable, NewTable } from "#contract/admin/poker";
import { HAND_KINDS } from "#maths/poker/games";
import { useMay } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { kinds } from "./kinds.ts";
import { addPokerTable, saveTable } from "./use-poker.ts";

const NEW_TABLE: NewTable = { ...kinds.holdem.terms, kind: "holdem", name: "", isOpen: true };

export function TableEditor({ table, onClose }: { table?: DeskTable; onClose(): void }): ReactNode {
  const form = useForm<NewTable>({ initialValues: table ?? NEW_TABLE });
  const field = form.getInputProps;
  const words = kinds[form.values.kind];
  const save = (body: NewTable, version: number): Promise<unknown> =>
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
        <SegmentedControl
          aria-label="Game"
          disabled={table !== undefined}
          data={HAND_KINDS.map((value) => ({ value, label: kinds[value].name }))}
          value={form.values.kind}
          onChange={(kind) => form.setValues({ ...kinds[kind].terms, kind })}
        />
        <TextInput label="Name" maxLength={24} {...field("name")} />
        <SimpleGrid cols={2}>
          <TypedNumberInput label="Seats" description={words.seats} {...field("seatCount")} />
          <TypedNumberInput
            label="Seconds for a turn"
            description="10 to 120"
            {...field("turnSeconds")}
          />
          <TextInput label={words.smallBlind} {...field("smallBlind")} />
          <TextInput label={words.bigBlind} {...field("bigBlind")} />
          <TextInput label="Smallest buy-in" {...field("minBuyIn")} />
          <TextInput label="Largest buy-in" {...field("maxBuyIn")} />
          <TypedNumberInput label="Rake, %" description={words.rake} {...field("rakePercent")} />
          <TextInput label="Rake cap" description="The most from one hand" {...field("rakeCap")} />
        </SimpleGrid>
        <Switch label="Open" {...field("isOpen", { type: "checkbox" })} />
      </SaveForm>
    </FormModal>
  );
}
