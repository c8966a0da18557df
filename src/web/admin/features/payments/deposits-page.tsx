import { Anchor, Badge, Group, Image } from "@mantine/core";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/payments";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { FactList } from "../../ui/fact-list.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page } from "../../ui/page.tsx";
import { Panel } from "../../ui/panel.tsx";
import { PaymentFacts, Warnings } from "../../ui/payment-facts.tsx";
import type { Tone } from "../../ui/state-badge.tsx";
import { DepositActions } from "./deposit-actions.tsx";
import { Queue } from "./queue.tsx";
import { listDeposits, useDeposit } from "./use-deposits.ts";

type Item = contract.DepositItem;

const statuses: Record<Item["status"], [string, Tone]> = {
  review: ["To check", "waiting"],
  held: ["On hold", "waiting"],
  pending: ["Unpaid", "inactive"],
  paid: ["Credited", "active"],
  failed: ["Failed", "inactive"],
  expired: ["Expired", "inactive"],
  cancelled: ["Cancelled", "inactive"],
  rejected: ["Rejected", "inactive"],
  returned: ["Returned", "inactive"],
};

const holdReasons = {
  wrong_amount: "The provider reports another amount than was asked for.",
  wrong_currency: "The provider reports another currency. It can only be returned.",
  second_payment: "This is a second payment for one deposit.",
  protection: "It arrived when the player's limit, break or standing forbade it.",
};

export function DepositsPage(): ReactNode {
  return (
    <Page
      title="Deposits"
      description="Transfers to check against the bank's statement, and payments on hold. Oldest first."
    >
      <Queue<Item>
        name="deposits"
        statuses={statuses}
        search={listDeposits}
        method={({ methodName, duplicateOf }) => (
          <Group gap={6}>
            {methodName}
            {duplicateOf && (
              <Badge color="red.9" variant="filled">
                Duplicate
              </Badge>
            )}
          </Group>
        )}
        detail={(id) => <DepositDetail id={id} />}
      />
    </Page>
  );
}

function DepositDetail({ id }: { id: string }): ReactNode {
  const { money } = useFormat();
  const mayWork = useMay()("payments.work");
  const receipt = `/admin/api/deposits/${id}/receipt`;
  const query = useDeposit(id);
  return (
    <Loaded query={query}>
      {(deposit) => (
        <>
          <Panel title={`${money(deposit.amount)} · ${statuses[deposit.status][0]}`}>
            <Warnings
              warnings={[
                deposit.duplicateOf && `The same reference was given for ${deposit.duplicateOf}.`,
                deposit.status === "held" && deposit.holdReason && holdReasons[deposit.holdReason],
                ...deposit.facts.warnings,
              ]}
            />
            <DepositFacts deposit={deposit} />
            {mayWork && <DepositActions deposit={deposit} />}
            {mayWork && deposit.hasReceipt && (
              <Anchor href={receipt} target="_blank">
                <Image
                  src={receipt}
                  alt="The receipt. It opens at full size."
                  h={260}
                  fit="contain"
                  radius="sm"
                />
              </Anchor>
            )}
          </Panel>
          <PaymentFacts {...deposit} />
        </>
      )}
    </Loaded>
  );
}

function DepositFacts({ deposit }: { deposit: Item }): ReactNode {
  const { money, dateTime } = useFormat();
  const { payee, amount, askedAmount } = deposit;
  return (
    <FactList
      facts={{
        "Our reference": deposit.id,
        Started: dateTime(deposit.createdAt),
        Method: deposit.methodName,
        "Sent to": payee && `${payee.institution} ${payee.number}`,
        "Asked for": askedAmount === amount ? null : money(askedAmount),
        Fee: money(deposit.fee),
        "Player's reference": deposit.transferReference,
        Repeats: deposit.repeats,
        "Claimed by": deposit.claimedBy,
        "First approval": deposit.approvedBy,
        "Closed by": deposit.closedBy,
        "Closed with": deposit.closingReference,
        Note: deposit.note,
      }}
    />
  );
}
