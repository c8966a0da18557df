import { Button } from "@mantine/core";
import type { ReactNode } from "react";
import type { Approvable } from "#contract/admin/payments";
import { useAction } from "../../ui/use-action.ts";
import { DecideManyModal } from "./decide-many-modal.tsx";
import { providerName } from "./method-editor.tsx";
import { approveWithdrawals, listApprovable } from "./use-withdrawals.ts";

export function ApproveSeveral(): ReactNode {
  const waiting = useAction(listApprovable);
  return (
    <>
      <Button variant="default" loading={waiting.isPending} onClick={() => waiting.mutate()}>
        Approve several
      </Button>
      {waiting.data && (
        <DecideManyModal<Approvable>
          title="Approve withdrawals"
          help="The oldest 50 that wait for you. Those with a warning or a first approval start unticked. A provider's payouts are sent at once."
          verb="Approve"
          rows={waiting.data.list}
          isOffered={({ warnings, status }) => warnings.length === 0 && status === "requested"}
          columns={[
            { title: "To", cell: (row) => row.destination },
            { title: "Paid", cell: (row) => providerName(row.provider) },
            { title: "Notes", cell: notesOn },
          ]}
          outcomes={{ approved: "Approved", escalated: "Waits for a second person" }}
          run={approveWithdrawals}
          onClose={waiting.reset}
        />
      )}
    </>
  );
}

function notesOn({ warnings, firstApprovedBy }: Approvable): string {
  const approval = firstApprovedBy ? [`First approved by ${firstApprovedBy}.`] : [];
  return [...approval, ...warnings].join(" ");
}
