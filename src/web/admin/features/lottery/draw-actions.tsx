import { Alert, Button, Group, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/lottery";
import { lotteries } from "#maths/lottery/lotteries";
import { useStaff } from "../../session/use-staff.ts";
import { FormModal } from "../../ui/form-modal.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { ResultDecision } from "../../ui/result-decision.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { tellOutcome } from "../../ui/tell-outcome.ts";
import { cancelDraw, confirmResult, discardResult, proposeResult } from "./use-lottery.ts";

interface DrawProps {
  draw: contract.DrawRow;
}

const CANCELLED = "The draw is cancelled, and its tickets are being refunded.";

export function DrawActions({ draw }: DrawProps): ReactNode {
  const [modal, setModal] = useState<"result" | "cancel">();
  const close = (): void => setModal(undefined);
  const { id, state, version, source, proposal, cancellation, numbers } = draw;
  if (cancellation) return <Cancellation draw={draw} {...cancellation} />;
  const takesResult = source === "official" && ["waiting", "settling", "settled"].includes(state);
  return (
    <>
      {proposal && <Proposal draw={draw} proposal={proposal} />}
      <Group gap="xs">
        {takesResult && !proposal && (
          <Button onClick={() => setModal("result")}>
            {numbers ? "Correct the result" : "Enter the result"}
          </Button>
        )}
        {(state === "open" || state === "waiting") && (
          <Button variant="default" onClick={() => setModal("cancel")}>
            Cancel the draw
          </Button>
        )}
      </Group>
      {modal === "result" && <ResultModal draw={draw} onClose={close} />}
      {modal === "cancel" && (
        <ReasonModal
          title="Cancel this draw"
          label="Cancel and refund"
          refresh="lottery"
          done=""
          onDone={tellOutcome(CANCELLED)}
          onClose={close}
          run={(reason) => cancelDraw(id, { reason, version })}
        >
          <Text size="sm">Every ticket is refunded. This cannot be undone.</Text>
        </ReasonModal>
      )}
    </>
  );
}

function Cancellation({
  draw: { id, version },
  by,
  why,
}: DrawProps & { by: string; why: string }): ReactNode {
  const isOwn = useStaff().username === by;
  return (
    <Alert title={`${by} asked to cancel this draw`}>
      <Text size="sm">{why}</Text>
      <Text size="sm" my="xs">
        Its stakes are above the threshold, so it goes on until a second person cancels it too.
      </Text>
      <ResultDecision
        confirm={() => cancelDraw(id, { reason: why, version })}
        confirmLabel="Cancel and refund"
        discard={(reason) => discardResult(id, { reason, version })}
        discardTitle="Keep this draw"
        obstacle={isOwn ? "Someone else must confirm it." : undefined}
        refresh="lottery"
        done={CANCELLED}
      />
    </Alert>
  );
}

function Proposal({
  draw: { id, version, numbers },
  proposal,
}: DrawProps & { proposal: NonNullable<contract.DrawRow["proposal"]> }): ReactNode {
  const isOwn = useStaff().username === proposal.by;
  const confirm = (): Promise<unknown> => confirmResult(id, { version });
  const discard = (reason: string): Promise<unknown> => discardResult(id, { reason, version });

  return (
    <Alert title={`${proposal.by} entered these numbers`}>
      <Text ff="monospace" size="lg">
        {proposal.numbers.join(" ")}
      </Text>
      <Text size="sm">{proposal.why}</Text>
      <Text size="sm" my="xs">
        A second person checks them against the official source.
        {numbers && " Wrong wins are taken back, as a debt where they were spent."}
      </Text>
      <ResultDecision
        confirm={confirm}
        discard={discard}
        discardTitle="Discard these numbers"
        obstacle={isOwn ? "You entered them, so someone else must confirm." : undefined}
        refresh="lottery"
        done="Confirmed. The tickets are being settled."
      />
    </Alert>
  );
}

function ResultModal({ draw, onClose }: DrawProps & { onClose(): void }): ReactNode {
  const form = useForm({ initialValues: { numbers: "", reason: "" } });
  const layout = lotteries[draw.kind].prizes.map(([count, digits]) => `${count} × ${digits}`);
  return (
    <FormModal title="Official result" onClose={onClose}>
      <SaveForm
        form={form}
        version={draw.version}
        label="Send for confirmation"
        refresh="lottery"
        done="Someone else must now confirm the numbers."
        onSaved={onClose}
        save={(values, version) => proposeResult(draw.id, { ...values, version })}
      >
        <Textarea
          label="Numbers"
          description={`From the top prize down, as numbers × digits: ${layout.join(", ")}.`}
          rows={3}
          data-autofocus
          {...form.getInputProps("numbers")}
        />
        <TextInput
          label={draw.numbers ? "Why they change" : "Where they were published"}
          maxLength={500}
          {...form.getInputProps("reason")}
        />
      </SaveForm>
    </FormModal>
  );
}
