import { Alert, Group, Stack, Text } from "@mantine/core";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/payments";
import type { ReplyOf } from "#contract/endpoint";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { ActionButton, FormAction, REASON_FOR_PLAYER } from "./action-buttons.tsx";
import { workOnWithdrawal } from "./use-withdrawals.ts";

type Payout = Pick<ReplyOf<typeof contract.readWithdrawal>, "id" | "providerAnswer" | "closing">;

export function PayoutInDoubt({ id, providerAnswer, closing }: Payout): ReactNode {
  const mayWork = useMay()("payments.work");
  return (
    <Alert color="yellow" p="sm">
      <Stack gap="xs">
        <Text size="sm" fw={700}>
          The outcome is unknown
        </Text>
        <Text size="sm">{providerAnswer}</Text>
        <Text size="sm">
          {closing
            ? `${closing.by} says ${claimOf(closing.proposal)} A second person must check that in the provider's dashboard.`
            : "The money stays held, and we keep trying. To close it now, find our reference in the provider's dashboard; two people must agree."}
        </Text>
        {mayWork && (
          <Group gap="xs">{closing ? <Decide id={id} {...closing} /> : <Propose id={id} />}</Group>
        )}
      </Stack>
    </Alert>
  );
}

function claimOf(proposal: contract.PayoutClosing): string {
  return proposal.action === "confirm"
    ? `that it was paid, as ${proposal.reference}.`
    : `that it failed (“${proposal.reason}”).`;
}

function Propose({ id }: { id: string }): ReactNode {
  return (
    <>
      <FormAction
        label="It was paid"
        help="Give the provider's own reference of the payout. A second person then confirms."
        fields={{ reference: { label: "Reference" } }}
        run={(values) => workOnWithdrawal(id, { action: "confirm", ...values })}
      />
      <FormAction
        label="It failed"
        help="Only if no money left. Once a second person confirms, the whole amount returns to the player's balance."
        fields={REASON_FOR_PLAYER}
        run={(values) => workOnWithdrawal(id, { action: "fail", ...values })}
      />
    </>
  );
}

function Decide({ id, proposal, by }: { id: string } & NonNullable<Payout["closing"]>): ReactNode {
  const { username } = useStaff();
  return (
    <>
      {by !== username && (
        <ActionButton
          primary
          label={`Confirm that it ${proposal.action === "confirm" ? "was paid" : "failed"}`}
          run={() => workOnWithdrawal(id, proposal)}
        />
      )}
      <ActionButton
        label="Discard the proposal"
        run={() => workOnWithdrawal(id, { action: "release" })}
      />
    </>
  );
}
