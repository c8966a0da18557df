import { Alert, Button, Group, Text } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { RoundDetail, WaitingVoid } from "#contract/admin/rounds";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { tellOutcome } from "../../ui/tell-outcome.ts";
import { closeAsLost, voidRound } from "./use-rounds.ts";
import { actionNames, VoidDecision } from "./void-decision.tsx";

type Asking = RoundDetail & { onClose(): void };

export function RoundActions(round: RoundDetail): ReactNode {
  const [asked, setAsked] = useState<"void" | "lost">();
  const close = (): void => setAsked(undefined);
  const may = useMay();
  if (round.waitingVoid) return <Waiting {...round.waitingVoid} />;
  if (!may("rounds.void")) return null;
  return (
    <>
      {round.voidBar ? (
        <Text size="sm" c="dimmed">
          {round.voidBar}
        </Text>
      ) : (
        <Group grow>
          {round.vendor && round.status === "open" && (
            <Button variant="default" onClick={() => setAsked("lost")}>
              Close as lost
            </Button>
          )}
          <Button color="red.9" onClick={() => setAsked("void")}>
            Void
          </Button>
        </Group>
      )}
      {asked === "void" && <VoidModal {...round} onClose={close} />}
      {asked === "lost" && <LostModal {...round} onClose={close} />}
    </>
  );
}

function Waiting(waiting: WaitingVoid): ReactNode {
  const { signedMoney } = useFormat();
  const { action, proposedBy, amount, reason } = waiting;
  return (
    <Alert title={`${actionNames[action]}, waiting for a second person`}>
      <Text size="sm" mb="xs">
        {signedMoney(amount)} for the player. {proposedBy}: {reason}
      </Text>
      <VoidDecision {...waiting} />
    </Alert>
  );
}

function VoidModal({ id, player, stake, payout, vendor, voidsAlso, onClose }: Asking): ReactNode {
  const { exactMoney } = useFormat();
  return (
    <ReasonModal
      title={`Void round ${id}`}
      label="Void the round"
      run={(reason) => voidRound(id, { reason })}
      refresh="rounds"
      done=""
      onDone={tellOutcome("The round is void.")}
      onClose={onClose}
    >
      <Text size="sm">
        {vendor
          ? `The bet is returned to ${player.username}, and every win on it is taken back. The vendor is not told, and its later wins on this bet are refused.`
          : `${player.username} gets back the stake of ${exactMoney(stake)}, and the payout of ${exactMoney(payout)} is taken back.`}{" "}
        Money that is already spent becomes a debt. This cannot be undone.
      </Text>
      {!vendor && voidsAlso.length > 0 && (
        <Text size="sm">
          The player's bets on one table round offset each other, so these are voided with it:{" "}
          {voidsAlso.join(", ")}.
        </Text>
      )}
    </ReasonModal>
  );
}

function LostModal({ id, onClose }: Asking): ReactNode {
  return (
    <ReasonModal
      title={`Close round ${id} as lost`}
      label="Close the round"
      run={(reason) => closeAsLost(id, { reason })}
      refresh="rounds"
      done=""
      onDone={tellOutcome("The round is closed.")}
      onClose={onClose}
    >
      <Text size="sm">
        The house keeps the stake. If the vendor sends a win or a rollback later, it still applies.
      </Text>
    </ReasonModal>
  );
}
