import { Anchor, Button, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { shallowEqual } from "@mantine/hooks";
import { type ReactNode, useState } from "react";
import type { SavedFilter } from "#contract/admin/player-filters";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useSavedFilters } from "../../ui/use-saved-filters.ts";
import {
  removeFilter,
  saveFilter,
  useFilteredCount,
  usePlayerFilter,
} from "./use-player-filter.ts";

/** The saved filter that the page's conditions amount to. */
function useChosen(): SavedFilter | undefined {
  const { filter } = usePlayerFilter();
  return useSavedFilters().data?.filters.find(({ conditions }) => shallowEqual(conditions, filter));
}

export function SavedFilterSelect(): ReactNode {
  const { replace } = usePlayerFilter();
  const filters = useSavedFilters().data?.filters ?? [];
  return (
    <NativeSelect
      label="Saved filter"
      w={240}
      value={useChosen()?.id ?? ""}
      data={[
        { value: "", label: "None" },
        ...filters.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      onChange={({ target }) =>
        replace(filters.find(({ id }) => id === target.value)?.conditions ?? {})
      }
    />
  );
}

export function FilterSummary(): ReactNode {
  const { filter, replace } = usePlayerFilter();
  const { data: count } = useFilteredCount(filter);
  const chosen = useChosen();
  const maySave = useMay()("players.annotate");
  if (Object.keys(filter).length === 0) return null;
  return (
    <Group gap="sm">
      <Text size="sm" role="status">
        {count &&
          `Real accounts that match: ${count.players.toLocaleString("en")}. Marketing may reach ${count.reachable.toLocaleString("en")}.`}
      </Text>
      {maySave && (chosen ? <RemoveButton {...chosen} /> : <SaveButton />)}
      <Anchor component="button" size="sm" onClick={() => replace({})}>
        Clear the filter
      </Anchor>
    </Group>
  );
}

function SaveButton(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { filter: conditions } = usePlayerFilter();
  const form = useForm({
    initialValues: { name: "" },
    validate: { name: isNotEmpty("Give it a name.") },
  });
  return (
    <>
      <Button size="compact-sm" variant="default" onClick={() => setOpen(true)}>
        Save this filter
      </Button>
      {isOpen && (
        <FormModal title="Save this filter" onClose={() => setOpen(false)}>
          <SaveForm
            form={form}
            refresh="players"
            save={({ name }) => saveFilter({ name, conditions })}
            onSaved={() => setOpen(false)}
          >
            <TextInput
              label="Name"
              description="A message or an offer can then take it as its audience."
              maxLength={60}
              data-autofocus
              {...form.getInputProps("name")}
            />
          </SaveForm>
        </FormModal>
      )}
    </>
  );
}

function RemoveButton({ id, name }: SavedFilter): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="compact-sm" variant="default" onClick={() => setOpen(true)}>
        Remove the saved filter
      </Button>
      {isOpen && (
        <ConfirmModal
          title={`Remove “${name}”?`}
          label="Remove"
          refresh="players"
          run={() => removeFilter(id)}
          onClose={() => setOpen(false)}
        >
          A message or an offer that uses it keeps its audience.
        </ConfirmModal>
      )}
    </>
  );
}
