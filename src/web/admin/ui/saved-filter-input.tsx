import { NativeSelect } from "@mantine/core";
import type { ReactNode } from "react";
import { useSavedFilters } from "./use-saved-filters.ts";

interface SavedFilterInputProps {
  label: string;
  description: string;
  /** The label for no filter. */
  none: string;
  value?: string | null;
  error?: ReactNode;
  onChange(id: string | null): void;
}

export function SavedFilterInput({
  none,
  value,
  onChange,
  ...input
}: SavedFilterInputProps): ReactNode {
  const filters = useSavedFilters().data?.filters ?? [];
  const isUnlisted = value && !filters.some(({ id }) => id === value);
  return (
    <NativeSelect
      {...input}
      value={value ?? ""}
      onChange={({ target }) => onChange(target.value || null)}
      data={[
        { value: "", label: none },
        ...(isUnlisted ? [{ value, label: "The filter chosen before" }] : []),
        ...filters.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}
