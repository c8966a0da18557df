import { Select, type SelectProps } from "@mantine/core";
import type { ReactNode } from "react";
import { useSlots } from "./use-promotions.ts";

export function SlotInput(props: SelectProps): ReactNode {
  const slots = useSlots().data?.map(({ gameId, name }) => ({ value: gameId, label: name }));
  return (
    <Select
      label="Slot"
      placeholder="Type its name"
      searchable
      autoSelectOnBlur
      allowDeselect={false}
      limit={50}
      nothingFoundMessage="No slot has this name."
      data={slots}
      {...props}
    />
  );
}
