import { Button, Text, TextInput } from "@mantine/core";
import { hasLength, isNotEmpty, useForm } from "@mantine/form";
import { FolderPlus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useLocation } from "wouter";
import type { Opening } from "#contract/admin/compliance-cases";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { openCase } from "./use-compliance-cases.ts";

export function OpenCase({ from = { username: "", title: "" } }: { from?: Opening }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button leftSection={<FolderPlus size={16} />} onClick={() => setOpen(true)}>
        Open a case
      </Button>
      {isOpen && (
        <FormModal title="Open a case" onClose={() => setOpen(false)}>
          <OpeningForm from={from} />
        </FormModal>
      )}
    </>
  );
}

function OpeningForm({ from }: { from: Opening }): ReactNode {
  const [, navigate] = useLocation();
  const form = useForm<Opening>({
    initialValues: from,
    validate: {
      username: isNotEmpty("Give the player's username."),
      title: hasLength({ min: 3, max: 200 }, "Write 3 to 200 characters."),
    },
  });
  return (
    <SaveForm
      form={form}
      save={openCase}
      onSaved={({ id }) => navigate(`/compliance-cases/${id}`)}
      refresh="alerts"
      label="Open the case"
      done="Opened."
    >
      <TextInput
        label="Username"
        readOnly={Boolean(from.alertId)}
        maxLength={100}
        {...form.getInputProps("username")}
      />
      <TextInput label="What it is about" maxLength={200} {...form.getInputProps("title")} />
      <Text size="sm" c="dimmed">
        It starts as yours. The player is not told, and must not be.
      </Text>
    </SaveForm>
  );
}
