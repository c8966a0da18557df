import { TextInput, type TextInputProps } from "@mantine/core";
import { type ReactNode, useId } from "react";
import { useSlots } from "./use-promotions.ts";

/** Takes a slot's id, and suggests them by name. */
export function SlotInput(props: TextInputProps): ReactNode {
  const listId = useId();
  const slots = useSlots();
  return (
    <>
      <TextInput label="Slot" placeholder="Type its name" list={listId} {...props} />
      <datalist id={listId}>
        {slots.data?.map(({ gameId, name }) => (
          <option key={gameId} value={gameId} label={name} />
        ))}
      </datalist>
    </>
  );
}
