import { Group } from "@mantine/core";
import type { ReactNode } from "react";
import type * as contract from "#contract/admin/payments";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { ActionButton, FormAction, REASON_FOR_PLAYER } from "./action-buttons.tsx";
import { checkDeposit, workOnDeposit } from "./use-deposits.ts";

export function DepositActions({ deposit }: { deposit: contract.DepositItem }): ReactNode {
  const { id, status, provider, claimedBy, approvedBy } = deposit;
  const { username } = useStaff();
  const mayManage = useMay()("payments.manage");
  const act = (body: contract.DepositAction): Promise<unknown> => workOnDeposit(id, body);
  const release = <ActionButton label="Release the claim" run={() => act({ action: "release" })} />;

  if (status !== "review" && status !== "held") {
    const canAsk =
      provider !== "manual" && provider !== "voucher" && status !== "paid" && status !== "returned";
    const check = (): Promise<null> => checkDeposit(id);
    return canAsk && <ActionButton label="Ask the provider" run={check} />;
  }
  if (claimedBy && claimedBy !== username) return mayManage && release;

  const mayCredit = approvedBy !== username && deposit.holdReason !== "wrong_currency";
  if (status === "review") {
    return (
      <Group gap="xs">
        {mayCredit && (
          <FormAction
            primary
            label="Credit"
            help="Find the transfer on your own statement first: a receipt can be forged. Correct these to what the statement shows."
            fields={{
              reference: {
                label: "Reference",
                value: deposit.closingReference ?? deposit.transferReference,
              },
              amount: { label: "Amount received", value: deposit.amount },
            }}
            run={(values) => act({ action: "credit", ...values })}
          />
        )}
        <FormAction
          label="Reject"
          help="For a transfer that never arrived. No money moves."
          fields={REASON_FOR_PLAYER}
          run={(values) => act({ action: "reject", ...values })}
        />
        {claimedBy ? release : <ActionButton label="Claim" run={() => act({ action: "claim" })} />}
      </Group>
    );
  }
  if (claimedBy) {
    return (
      <Group gap="xs">
        <FormAction
          primary
          label="Mark as returned"
          help="Send the money back to where it came from, then give that transfer's reference."
          fields={{ reference: { label: "Reference" } }}
          run={(values) => act({ action: "return", ...values })}
        />
        {release}
      </Group>
    );
  }
  return (
    <Group gap="xs">
      {mayCredit && <ActionButton primary label="Credit" run={() => act({ action: "credit" })} />}
      <ActionButton label="Claim to return" run={() => act({ action: "claim" })} />
    </Group>
  );
}
