import { Alert, Group, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/sports";
import { FormModal } from "../../ui/form-modal.tsx";
import { MomentInput } from "../../ui/moment-input.tsx";
import { optionsOf } from "../../ui/options.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { sportNames } from "../../ui/sports-names.ts";
import { toDraft, type Values, valuesOf } from "./fixture-values.ts";
import { MarketFields } from "./market-fields.tsx";
import { addFixture, changeFixture } from "./use-sports.ts";

interface EditorProps {
  fixture?: contract.FixtureRow;
  onClose(): void;
}

export function FixtureEditor({ fixture, onClose }: EditorProps): ReactNode {
  const form = useForm<Values>({ initialValues: valuesOf(fixture) });

  function save(values: Values, version: number): Promise<unknown> {
    const body = toDraft(values);
    if (!fixture) return addFixture(body);
    return changeFixture(fixture.id, { ...body, version });
  }

  return (
    <FormModal size={720} title={fixture ? "Edit the fixture" : "Add a fixture"} onClose={onClose}>
      <SaveForm
        form={form}
        version={fixture?.version}
        refresh="sports"
        save={save}
        onSaved={onClose}
      >
        {fixture?.isPricedByFeed && (
          <Alert>Saving takes these prices over from the feed, which still gives the result.</Alert>
        )}
        <Group grow>
          <NativeSelect
            label="Sport"
            data={optionsOf(sportNames)}
            {...form.getInputProps("sport")}
          />
          <TextInput label="League" {...form.getInputProps("league")} />
          <MomentInput
            label="Starts"
            value={form.values.startsAt}
            error={form.errors.startsAt}
            onChange={(moment) => form.setFieldValue("startsAt", moment ?? "")}
          />
        </Group>
        <Group grow>
          <TextInput label="Home side" {...form.getInputProps("home")} />
          <TextInput label="Away side" {...form.getInputProps("away")} />
        </Group>
        <MarketFields form={form} />
      </SaveForm>
    </FormModal>
  );
}
