import { SimpleGrid, Text, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { Downline } from "#contract/agents";
import { GAME_GROUPS } from "#maths/game-groups";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { checkPercent, TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { moveMember, setRates } from "./use-agents.ts";

/** Without a member, it asks for one and makes them an agent. */
export function MoveModal({ member, onClose }: { member?: Downline; onClose(): void }): ReactNode {
  const form = useForm({
    initialValues: { username: member?.username ?? "", upline: member?.upline ?? "" },
  });
  return (
    <ReasonModal
      title={member ? `Move ${member.username}` : "Appoint an agent"}
      label={member ? "Move" : "Appoint"}
      refresh="agents"
      onClose={onClose}
      run={(reason) => moveMember({ ...form.values, makesAgent: !member, reason })}
    >
      {!member && (
        <TextInput
          label="Member's username"
          maxLength={64}
          data-autofocus
          {...form.getInputProps("username")}
        />
      )}
      <TextInput
        label="Upline's username"
        description="Left empty, an agent becomes a top agent and a player leaves every team."
        maxLength={64}
        {...form.getInputProps("upline")}
      />
      {member && (
        <Text size="sm">
          Bets already placed stay with the old team. An agent takes their team along, their
          contracts end with this hour, and their rates fall to the new upline's if those are lower.
        </Text>
      )}
    </ReasonModal>
  );
}

export function RatesModal({ member, onClose }: { member: Downline; onClose(): void }): ReactNode {
  const { username } = member;
  const form = useForm({ initialValues: member.rates });
  const rates = form.values;
  return (
    <ReasonModal
      title={`Rebate rates of ${username}`}
      label="Save"
      refresh="agents"
      onClose={onClose}
      run={(reason) => setRates({ username, rates, reason })}
    >
      <Text size="sm">
        In percent of the team's valid bets. Higher rates in the team fall to these.
      </Text>
      <SimpleGrid cols={4} spacing="xs">
        {GAME_GROUPS.map((group) => (
          <TypedNumberInput
            key={group}
            label={group}
            {...form.getInputProps(group)}
            error={checkPercent(rates[group])}
          />
        ))}
      </SimpleGrid>
    </ReasonModal>
  );
}
