import { Alert, Badge } from "@mantine/core";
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
import { ApproveSeveral } from "./approve-several.tsx";
import { PayoutInDoubt } from "./payout-in-doubt.tsx";
import { Queue } from "./queue.tsx";
import { listWithdrawals, useWithdrawal } from "./use-withdrawals.ts";
import { WithdrawalActions } from "./withdrawal-actions.tsx";

type Item = contract.WithdrawalItem;

const statuses: Record<Item["status"], [string, Tone]> = {
  requested: ["To approve", "waiting"],
  escalated: ["Second approval", "waiting"],
  approved: ["To pay", "waiting"],
  sending: ["Sending", "waiting"],
  paid: ["Paid", "active"],
  cancelled: ["Cancelled", "inactive"],
  rejected: ["Rejected", "inactive"],
  failed: ["Failed", "inactive"],
  reversed: ["Reversed", "inactive"],
};

export function WithdrawalsPage(): ReactNode {
  const mayWork = useMay()("payments.work");
  return (
    <Page
      title="Withdrawals"
      description="Oldest first. To pay one by hand, claim it: its account then shows to you alone."
      actions={mayWork && <ApproveSeveral />}
    >
      <Queue<Item>
        name="withdrawals"
        statuses={statuses}
        search={listWithdrawals}
        method={({ destination, isInDoubt }) => (
          <>
            {destination}{" "}
            {isInDoubt && (
              <Badge color="yellow" variant="dot" miw="max-content">
                Outcome unknown
              </Badge>
            )}
          </>
        )}
        detail={(id) => <WithdrawalDetail id={id} />}
      />
    </Page>
  );
}

function WithdrawalDetail({ id }: { id: string }): ReactNode {
  const { money, dateTime } = useFormat();
  const mayWork = useMay()("payments.work");
  const query = useWithdrawal(id);
  return (
    <Loaded query={query}>
      {({ payTo, names, ...withdrawal }) => (
        <>
          <Panel title={`${money(withdrawal.amount)} · ${statuses[withdrawal.status][0]}`}>
            <Warnings warnings={withdrawal.facts.warnings} />
            <FactList
              facts={{
                "Our reference": id,
                Requested: dateTime(withdrawal.createdAt),
                To: withdrawal.destination,
                "Account name": names?.holder,
                "Verified name": names?.verified,
                Fee: money(withdrawal.fee),
                "Paid by": withdrawal.provider === "manual" ? "Hand" : withdrawal.provider,
                "First approval": withdrawal.firstApprovedBy,
                "Approved by": withdrawal.approvedBy,
                "Claimed by": withdrawal.claimedBy,
                "Closed by": withdrawal.closedBy,
                "Closed with": withdrawal.closingReference,
                Note: withdrawal.note,
                "Provider's answer": withdrawal.isInDoubt ? null : withdrawal.providerAnswer,
              }}
            />
            {withdrawal.isInDoubt && <PayoutInDoubt {...withdrawal} />}
            {payTo && (
              <Alert title="Yours to pay" p="sm">
                <FactList
                  facts={{
                    Send: <b>{money(withdrawal.net)}</b>,
                    Number: <b>{payTo.accountNumber}</b>,
                    Name: payTo.holderName,
                  }}
                />
              </Alert>
            )}
            {mayWork && <WithdrawalActions withdrawal={withdrawal} />}
          </Panel>
          <PaymentFacts {...withdrawal} />
        </>
      )}
    </Loaded>
  );
}
