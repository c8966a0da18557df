import { Checkbox, Group, NativeSelect, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type {
  ContractKind,
  ContractTerms,
  DividendTerms,
  SalaryTerms,
} from "#contract/commissions";
import { GAME_GROUPS } from "#maths/game-groups";
import { FormModal } from "../../ui/form-modal.tsx";
import { optionsOf } from "../../ui/options.ts";
import { Rows } from "../../ui/rows.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { checkPercent, checkWhole, TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { contractNames } from "./names.ts";
import { offerContract } from "./use-agents.ts";

export interface Draft {
  agent: string;
  terms?: ContractTerms;
}

/** The fields of every kind. The server drops those of the others. */
type Values = Omit<SalaryTerms, "kind"> &
  Omit<DividendTerms, "kind"> & { kind: ContractKind; username: string };

const blankTier = { from: 0, activeMembers: 0, percent: 0 };

const usual: Omit<Values, "username"> = {
  kind: "daily",
  tiers: [blankTier],
  activeFrom: 100,
  cap: 1_000,
  groups: [...GAME_GROUPS],
  period: "half_month",
  feePercent: 0,
};

const checkPesos = (pesos: number): string | null => checkWhole(pesos, 0, 1_000_000_000);

export function OfferModal({ draft, onClose }: { draft: Draft; onClose(): void }): ReactNode {
  const form = useForm<Values>({
    initialValues: { ...usual, ...draft.terms, username: draft.agent },
    validate: {
      tiers: {
        from: checkPesos,
        activeMembers: (count) => checkWhole(count, 0, 1_000_000),
        percent: checkPercent,
      },
      activeFrom: checkPesos,
      cap: (cap, { kind }) => (kind === "dividend" ? null : checkPesos(cap)),
      feePercent: (fee, { kind }) => (kind === "dividend" ? checkPercent(fee) : null),
    },
  });
  const isDividend = form.values.kind === "dividend";

  function send({ username, ...terms }: Values): Promise<unknown> {
    return offerContract({ username, terms });
  }

  return (
    <FormModal size={720} title="Offer a contract" onClose={onClose}>
      <SaveForm
        form={form}
        save={send}
        onSaved={onClose}
        label="Send the offer"
        refresh="agents"
        done="Offered."
      >
        <Group grow align="start">
          <TextInput
            label="Top agent's username"
            maxLength={64}
            data-autofocus
            {...form.getInputProps("username")}
          />
          <NativeSelect
            label="Kind"
            data={optionsOf(contractNames)}
            {...form.getInputProps("kind")}
          />
        </Group>
        <Rows form={form} field="tiers" noun="tier" most={10} blank={blankTier}>
          {(path) => (
            <Group grow align="start" flex={1}>
              <TypedNumberInput
                label={isDividend ? "Net revenue from" : "Valid bets from"}
                {...form.getInputProps(`${path}.from`)}
              />
              <TypedNumberInput
                label="Active members"
                {...form.getInputProps(`${path}.activeMembers`)}
              />
              <TypedNumberInput label="Rate, %" {...form.getInputProps(`${path}.percent`)} />
            </Group>
          )}
        </Rows>
        <Group grow align="start">
          <TypedNumberInput
            label="Active from valid bets of"
            {...form.getInputProps("activeFrom")}
          />
          {isDividend && (
            <NativeSelect
              label="Period"
              data={optionsOf({ half_month: "Half a month", month: "A month" })}
              {...form.getInputProps("period")}
            />
          )}
          {isDividend && (
            <TypedNumberInput
              label="Platform fee, % of revenue"
              {...form.getInputProps("feePercent")}
            />
          )}
          {!isDividend && (
            <TypedNumberInput label="Cap for one period" {...form.getInputProps("cap")} />
          )}
        </Group>
        {!isDividend && (
          <Checkbox.Group label="Games that count" {...form.getInputProps("groups")}>
            <Group mt="xs" gap="sm">
              {GAME_GROUPS.map((group) => (
                <Checkbox key={group} value={group} label={group} />
              ))}
            </Group>
          </Checkbox.Group>
        )}
      </SaveForm>
    </FormModal>
  );
}
