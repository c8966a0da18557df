import { TextInput, type TextInputProps } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId } from "react";
import type { listSlots } from "#contract/admin/promotions";
import { api } from "#shared/api.ts";

/** Takes a slot's id, and suggests them by name. */
export function SlotInput(props: TextInputProps): ReactNode {
  const listId = useId();
  const slots = useQuery({
    queryKey: ["promotions", "slots"],
    queryFn: () => api<typeof listSlots>("GET /admin/api/promotions/slots"),
  });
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
