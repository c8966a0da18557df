import { Alert, Button, Group, Modal, Text, Textarea, TextInput } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import type * as contract from "#contract/admin/lottery";
import { lotteries } from "#maths/lottery/lotteries";
import { api } from "#shared/api.ts";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";

interface DrawProps {
  draw: contract.DrawRow;
}

export function DrawActions({ draw }: DrawProps): ReactNode {
  const [modal, setModal] = useState<"result" | "cancel">();
  const close = (): void => setModal(undefined);
  const { id, state, version, source, proposal, numbers } = draw;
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
          done="The draw is cancelled, and its tickets are being refunded."
          onClose={close}
          run={(reason) =>
            api<typeof contract.cancelDraw>("POST /admin/api/lottery/draws/:id/cancel", {
              params: { id },
              body: { reason, version },
            })
          }
        >
          <Text size="sm">Every ticket is refunded. This cannot be undone.</Text>
        </ReasonModal>
      )}
    </>
  );
}

function Proposal({
  draw: { id, version, numbers },
  proposal,
}: DrawProps & { proposal: NonNullable<contract.DrawRow["proposal"]> }): ReactNode {
  const [isDiscarding, setDiscarding] = useState(false);
  const params = { id };
  const confirm = useAction(
    () =>
      api<typeof contract.confirmResult>("POST /admin/api/lottery/draws/:id/confirm", {
        params,
        body: { version },
      }),
    { refresh: "lottery", done: "Confirmed. The tickets are being settled." },
  );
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
      <Group gap="xs">
        <Button loading={confirm.isPending} onClick={() => confirm.mutate()}>
          Confirm and settle
        </Button>
        <Button variant="default" onClick={() => setDiscarding(true)}>
          Discard
        </Button>
      </Group>
      {isDiscarding && (
        <ReasonModal
          title="Discard these numbers"
          label="Discard"
          refresh="lottery"
          onClose={() => setDiscarding(false)}
          run={(reason) =>
            api<typeof contract.discardResult>("POST /admin/api/lottery/draws/:id/discard", {
              params,
              body: { reason, version },
            })
          }
        />
      )}
    </Alert>
  );
}

function ResultModal({ draw, onClose }: DrawProps & { onClose(): void }): ReactNode {
  const form = useForm({ initialValues: { numbers: "", reason: "" } });
  const layout = lotteries[draw.kind].prizes.map(([count, digits]) => `${count} × ${digits}`);
  return (
    <Modal opened title="Official result" onClose={onClose} closeOnClickOutside={false}>
      <SaveForm
        form={form}
        version={draw.version}
        label="Send for confirmation"
        refresh="lottery"
        done="Someone else must now confirm the numbers."
        onSaved={onClose}
        save={(values, version) =>
          api<typeof contract.proposeResult>("POST /admin/api/lottery/draws/:id/result", {
            params: { id: draw.id },
            body: { ...values, version },
          })
        }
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
    </Modal>
  );
}
