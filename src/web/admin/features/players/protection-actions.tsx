import { Button, Group, NativeSelect, Text, TextInput } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { PlayerDetail } from "#contract/admin/players";
import type { Limit } from "#contract/protection";
import type { Subject } from "#shared/query-keys.ts";
import { optionsOf } from "../../ui/options.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { excludePlayer, lowerLimit, reopenAccount } from "./use-protection.ts";

const kindNames = { deposit: "Deposit", loss: "Loss", wager: "Wager" };
export const periodNames = { day: "Daily", week: "Weekly", month: "Monthly" };
interface ModalProps {
  params: { id: string };
  refresh: Subject;
  onClose(): void;
}

export function ProtectionActions({ player }: { player: PlayerDetail }): ReactNode {
  const modals = {
    "Lower a limit": LowerLimit,
    Exclude,
    ...(player.status === "closed" && { Reopen }),
  };
  const [opened, setOpened] = useState<string>();
  const props = {
    params: { id: player.id },
    refresh: "players" as const,
    onClose: () => setOpened(undefined),
  };
  return (
    <Group gap="xs">
      {Object.entries(modals).map(([label, Modal]) => (
        <div key={label}>
          <Button variant="default" onClick={() => setOpened(label)}>
            {label}
          </Button>
          {opened === label && <Modal {...props} />}
        </div>
      ))}
    </Group>
  );
}

function LowerLimit({ params, ...modal }: ModalProps): ReactNode {
  const [limit, setLimit] = useState<Pick<Limit, "kind" | "period" | "amount">>({
    kind: "deposit",
    period: "day",
    amount: "",
  });
  const bind = (field: keyof typeof limit) => ({
    value: limit[field],
    onChange: ({ target }: { target: { value: string } }) =>
      setLimit({ ...limit, [field]: target.value }),
  });
  const run = (reason: string): Promise<null> => lowerLimit(params.id, { ...limit, reason });
  return (
    <ReasonModal title="Set or lower a limit" label="Apply now" run={run} {...modal}>
      <Text size="sm">It applies at once. Only the player can raise it again, after the wait.</Text>
      <Group grow>
        <NativeSelect label="Kind" data={optionsOf(kindNames)} {...bind("kind")} />
        <NativeSelect label="Period" data={optionsOf(periodNames)} {...bind("period")} />
        <TextInput label="Amount" inputMode="decimal" maxLength={40} {...bind("amount")} />
      </Group>
    </ReasonModal>
  );
}

function Exclude({ params, ...modal }: ModalProps): ReactNode {
  const [months, setMonths] = useState(6);
  const run = (reason: string): Promise<unknown> => excludePlayer(params.id, { months, reason });
  return (
    <ReasonModal title="Exclude this player" label="Exclude now" run={run} {...modal}>
      <Text size="sm">
        Play, deposits, bonuses and marketing stop at once. Nobody can end it early, not even an
        owner.
      </Text>
      <TypedNumberInput
        label="Months"
        description="From 1 to 1,200."
        value={months}
        onChange={setMonths}
      />
    </ReasonModal>
  );
}

function Reopen({ params, ...modal }: ModalProps): ReactNode {
  const run = (reason: string): Promise<null> => reopenAccount(params.id, { reason });
  return (
    <ReasonModal title="Reopen this account" label="Reopen" run={run} {...modal}>
      <Text size="sm">The player can log in again. Limits and any break stay as they are.</Text>
    </ReasonModal>
  );
}
