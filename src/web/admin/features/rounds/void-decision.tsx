import { Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { WaitingVoid } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { decideVoid } from "./use-rounds.ts";

export const actionNames = { void: "Void", lost: "Close as lost" } as const;

/** The second person's buttons. Whoever asked can only take it back. */
export function VoidDecision(waiting: WaitingVoid): ReactNode {
  const { id, roundId, action, player, amount, proposedBy } = waiting;
  const { signedMoney } = useFormat();
  const [approve, setApprove] = useState<boolean>();
  const isOwn = useStaff().username === proposedBy;
  if (!useMay()("rounds.void")) return "Waiting";
  return (
    <Group gap="xs" wrap="nowrap" miw="max-content">
      {!isOwn && (
        <Button size="compact-sm" onClick={() => setApprove(true)}>
          Confirm
        </Button>
      )}
      <Button size="compact-sm" variant="default" onClick={() => setApprove(false)}>
        Discard
      </Button>
      {approve !== undefined && (
        <ReasonModal
          title={`${actionNames[action]}: round ${roundId}`}
          label={approve ? "Confirm" : "Discard"}
          refresh="rounds"
          done={approve ? "Confirmed, and the round has ended." : "Discarded."}
          run={(reason) => decideVoid(id, { approve, reason })}
          onClose={() => setApprove(undefined)}
        >
          <Text size="sm">
            {approve
              ? `It comes to ${signedMoney(amount)} for ${player.username}, at once. This cannot be undone.`
              : "The round stays as it is."}
          </Text>
        </ReasonModal>
      )}
    </Group>
  );
}
