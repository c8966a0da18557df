import { TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import { Loaded } from "./loaded.tsx";
import { Panel } from "./panel.tsx";
import { checkReason } from "./reason-modal.tsx";
import { SaveForm } from "./save-form.tsx";
import { checkWhole, TypedNumberInput } from "./typed-number-input.tsx";
import { setStakeFactor, useStakeFactor } from "./use-risk.ts";

export function StakeFactor({ playerId }: { playerId: string }): ReactNode {
  return (
    <Panel title="Sports stake factor">
      <Loaded query={useStakeFactor(playerId)}>
        {({ percent }) => <FactorForm playerId={playerId} percent={percent} />}
      </Loaded>
    </Panel>
  );
}

function FactorForm({ playerId, percent }: { playerId: string; percent: number }): ReactNode {
  const form = useForm({
    initialValues: { percent, reason: "" },
    validate: { percent: (value) => checkWhole(value, 1, 100), reason: checkReason },
  });
  return (
    <SaveForm
      form={form}
      save={(values) => setStakeFactor(playerId, values)}
      refresh="risk"
      label="Set the factor"
    >
      <TypedNumberInput
        label="Percent of the maximum stake"
        description="It holds all of this player's bets on one match together. 100 takes it off."
        {...form.getInputProps("percent")}
      />
      <TextInput label="Reason" maxLength={500} {...form.getInputProps("reason")} />
    </SaveForm>
  );
}
