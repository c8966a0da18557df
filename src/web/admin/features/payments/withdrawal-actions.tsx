import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/payments";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { tellOutcome } from "../../ui/tell-outcome.ts";
import { ActionButton, FormAction, REASON_FOR_PLAYER } from "./action-buttons.tsx";
import { checkWithdrawal, workOnWithdrawal } from "./use-withdrawals.ts";

export function WithdrawalActions({
  withdrawal,
}: {
  withdrawal: contract.WithdrawalItem;
}): ReactNode {
  const { id, status, provider, claimedBy, firstApprovedBy } = withdrawal;
  const { username } = useStaff();
  const mayManage = useMay()("payments.manage");
  const isByHand = provider === "manual";
  const isMine = claimedBy === username;
  const act = (body: contract.WithdrawalAction): Promise<unknown> => workOnWithdrawal(id, body);
  const approve = async (): Promise<void> => {
    const reply = await workOnWithdrawal(id, { action: "approve" });
    tellOutcome("Approved.")({ status: reply.status === "escalated" ? "waiting" : "made" });
  };
  const check = (): Promise<null> => checkWithdrawal(id);
  const giveBack = (
    action: "reject" | "fail" | "reverse",
    label: string,
    help: string,
  ): ReactNode => (
    <FormAction
      label={label}
      help={`${help} The whole amount returns to the player's balance.`}
      fields={REASON_FOR_PLAYER}
      run={(values) => act({ action, ...values })}
    />
  );

  return (
    <Group gap="xs">
      {(status === "requested" || (status === "escalated" && firstApprovedBy !== username)) && (
        <ActionButton primary label={isByHand ? "Approve" : "Approve and send"} run={approve} />
      )}
      {status === "approved" && isByHand && (
        <ActionButton primary label="Claim to pay" run={() => act({ action: "claim" })} />
      )}
      {!isByHand && ["approved", "sending", "paid"].includes(status) && (
        <ActionButton label="Ask the provider" run={check} />
      )}
      {["requested", "escalated", "approved"].includes(status) &&
        giveBack("reject", "Reject", "Nothing is paid.")}
      {isMine && (
        <FormAction
          primary
          label="Mark as paid"
          help="Give the reference of the transfer that you made."
          fields={{ reference: { label: "Reference" } }}
          run={(values) => act({ action: "confirm", ...values })}
        />
      )}
      {isMine && giveBack("fail", "It failed", "Only if you are certain that no money left.")}
      {claimedBy && (isMine || mayManage) && (
        <FormAction
          label="Release"
          help={`Someone else may then pay it, so make sure that ${isMine ? "you have" : `${claimedBy} has`} sent nothing.`}
          fields={{ reason: { label: "Note for the audit log (optional)" } }}
          run={(values) => act({ action: "release", ...values })}
        />
      )}
      {status === "paid" &&
        isByHand &&
        mayManage &&
        giveBack("reverse", "It came back", "Only if the bank has returned the money to you.")}
    </Group>
  );
}
