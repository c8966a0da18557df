import { NativeSelect, Text, Textarea, TextInput } from "@mantine/core";
import { hasLength, isNotEmpty, useForm } from "@mantine/form";
import type { ReactNode } from "react";
import type { Answer, LoggedRequest, RegisteredRequest } from "#contract/admin/privacy";
import { ExportLink } from "../../ui/export-link.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { optionsOf } from "../../ui/options.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { answerRequest, logRequest } from "./use-privacy.ts";

export const kindNames = {
  access: "Access",
  correction: "Correction",
  erasure: "Erasure",
  objection: "Objection",
};

export const answerNames = { granted: "Granted", refused: "Refused" };

const checkText = hasLength({ min: 3, max: 2_000 }, "Write 3 to 2,000 characters.");

export function LogModal({ onClose }: { onClose(): void }): ReactNode {
  const form = useForm<LoggedRequest>({
    initialValues: { username: "", kind: "access", detail: "", receivedOn: "" },
    validate: { username: isNotEmpty("Give the player's username."), detail: checkText },
  });
  return (
    <FormModal title="Log a request" onClose={onClose}>
      <SaveForm
        form={form}
        save={(values) => logRequest({ ...values, receivedOn: values.receivedOn || undefined })}
        onSaved={onClose}
        refresh="privacy"
        label="Log it"
      >
        <TextInput
          label="Username"
          maxLength={100}
          data-autofocus
          {...form.getInputProps("username")}
        />
        <NativeSelect label="Kind" data={optionsOf(kindNames)} {...form.getInputProps("kind")} />
        <TextInput
          type="date"
          label="Received on"
          description="Empty means today."
          {...form.getInputProps("receivedOn")}
        />
        <Textarea
          label="What was asked"
          description="The player can read this."
          rows={3}
          {...form.getInputProps("detail")}
        />
      </SaveForm>
    </FormModal>
  );
}

interface AnswerModalProps {
  request: RegisteredRequest;
  onClose(): void;
}

export function AnswerModal({
  request: { id, kind, detail, player },
  onClose,
}: AnswerModalProps): ReactNode {
  const form = useForm<Answer>({
    initialValues: { status: "granted", answer: "" },
    validate: { answer: checkText },
  });
  return (
    <FormModal title={`${kindNames[kind]}: ${player.username}`} onClose={onClose}>
      <SaveForm
        form={form}
        save={(body) => answerRequest(id, body)}
        onSaved={onClose}
        refresh="privacy"
        label="Send the answer"
      >
        <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
          {detail}
        </Text>
        {kind === "access" && (
          <ExportLink
            path={`players/${player.id}/data`}
            extension="json"
            label="Export the player's copy"
          />
        )}
        {kind === "erasure" && (
          <Text size="sm" c="dimmed">
            An answer erases nothing. The details go by themselves once the account is closed and
            its retention period is over.
          </Text>
        )}
        <NativeSelect
          label="Outcome"
          data={optionsOf(answerNames)}
          {...form.getInputProps("status")}
        />
        <Textarea
          label="Answer"
          description="The player reads it, so never mention an alert, a case or a hold. Send it yourself to one who cannot log in."
          rows={4}
          {...form.getInputProps("answer")}
        />
      </SaveForm>
    </FormModal>
  );
}
