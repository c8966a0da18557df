import { Button, Checkbox, Group, SegmentedControl, Text, Textarea } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { Snowflake } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Freeze, PlayerRow } from "#contract/admin/players";
import { useMay } from "../../session/use-staff.ts";
import type { Column } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { setFreezes } from "./use-players.ts";

type Named = Pick<PlayerRow, "id" | "username">;

/** A column of tick boxes for a table of players, and the button that freezes those ticked. */
export function useFreezeSelection(alwaysIncluded: Named[] = []): {
  columns: Column<PlayerRow>[];
  button: ReactNode;
} {
  const [ticked, setTicked] = useState<Named[]>([]);
  const players = [...alwaysIncluded, ...ticked];
  const isTicked = (player: Named): boolean => ticked.some(({ id }) => id === player.id);
  const toggle = (player: Named): void =>
    setTicked(isTicked(player) ? ticked.filter(({ id }) => id !== player.id) : [...ticked, player]);
  if (!useMay()("players.restrict")) return { columns: [], button: null };

  const cell = (player: PlayerRow): ReactNode => (
    <Checkbox
      aria-label={`Select ${player.username}`}
      checked={isTicked(player)}
      onChange={() => toggle(player)}
    />
  );
  return {
    columns: [{ title: "Select", cell }],
    button: <FreezeButton players={players} label={`Freeze or free ${players.length} selected`} />,
  };
}

export function FreezeButton({ players, label }: { players: Named[]; label: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="default"
        leftSection={<Snowflake size={16} />}
        disabled={players.length === 0}
        onClick={() => setOpen(true)}
      >
        {label}
      </Button>
      {isOpen && <FreezeModal players={players} onClose={() => setOpen(false)} />}
    </>
  );
}

function FreezeModal({ players, onClose }: { players: Named[]; onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: { action: "Freeze", freezes: [] as Freeze[], reason: "" },
    validate: { freezes: isNotEmpty("Tick at least one.") },
  });
  const playerIds = players.map((player) => player.id);
  return (
    <FormModal title="Freeze or free" onClose={onClose}>
      <SaveForm
        form={form}
        label={form.values.action}
        refresh="players"
        save={({ action, ...values }) =>
          setFreezes({ ...values, playerIds, isFrozen: action === "Freeze" })
        }
        onSaved={onClose}
      >
        <Text size="sm">For {players.map((player) => player.username).join(", ")}.</Text>
        <SegmentedControl data={["Freeze", "Free"]} {...form.getInputProps("action")} />
        <Checkbox.Group label="What" {...form.getInputProps("freezes")}>
          <Group mt={4}>
            <Checkbox value="withdrawals" label="Withdrawals" />
            <Checkbox value="bonuses" label="Bonuses" />
            <Checkbox value="transfers" label="Transfers" />
          </Group>
        </Checkbox.Group>
        <Textarea label="Reason" {...form.getInputProps("reason")} />
      </SaveForm>
    </FormModal>
  );
}
