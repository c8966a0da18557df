import { Button, Chip, Group, Modal, Textarea } from "@mantine/core";
import { useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { CheckDetail, Decision } from "#contract/admin/identity";
import { USUAL_REJECTIONS } from "#maths/usual-rejections";
import { checkReason } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { decideCheck } from "./use-identity.ts";

export function CheckActions({ check: { id, status } }: { check: CheckDetail }): ReactNode {
  const [, navigate] = useLocation();
  const [isRejecting, setRejecting] = useState(false);
  const decide = (body: Decision): Promise<null> => decideCheck(id, body);
  const approve = useAction(decide, { refresh: "identity", done: "Verified." });
  const toQueue = (): void => navigate("/identity");
  if (status === "rejected") return null;

  const [action, label] =
    status === "pending" ? (["reject", "Reject"] as const) : (["revoke", "Revoke"] as const);
  return (
    <>
      <Button variant="default" onClick={() => setRejecting(true)}>
        {label}
      </Button>
      {status === "pending" && (
        <Button
          loading={approve.isPending}
          onClick={() => approve.mutate({ action: "approve" }, { onSuccess: toQueue })}
        >
          Approve
        </Button>
      )}
      <Modal opened={isRejecting} title={`${label} this check`} onClose={() => setRejecting(false)}>
        <Rejection label={label} save={(reason) => decide({ action, reason })} onSaved={toQueue} />
      </Modal>
    </>
  );
}

interface RejectionProps {
  label: string;
  save(reason: string): Promise<null>;
  onSaved(): void;
}

function Rejection({ label, save, onSaved }: RejectionProps): ReactNode {
  const form = useForm({
    initialValues: { reason: "" },
    validate: { reason: checkReason },
  });
  return (
    <SaveForm
      form={form}
      save={({ reason }) => save(reason)}
      onSaved={onSaved}
      label={label}
      refresh="identity"
      done="The player has been told."
    >
      <Group gap="xs">
        {Object.entries(USUAL_REJECTIONS).map(([name, reason]) => (
          <Chip
            key={name}
            checked={form.values.reason === reason}
            onChange={() => form.setValues({ reason })}
          >
            {name}
          </Chip>
        ))}
      </Group>
      <Textarea
        label="Reason"
        description="The player sees this, and can then try again."
        rows={3}
        {...form.getInputProps("reason")}
      />
    </SaveForm>
  );
}
