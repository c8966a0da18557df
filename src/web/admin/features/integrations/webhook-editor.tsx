import { Checkbox, Code, SimpleGrid, Switch, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { EVENT_TYPES, type WebhookEdit } from "#contract/admin/business-events";
import { FormModal } from "../../ui/form-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { SecretModal } from "./secret-modal.tsx";
import { saveWebhook } from "./use-integrations.ts";

interface WebhookEditorProps {
  webhook: WebhookEdit;
  onClose(): void;
}

export function WebhookEditor({ webhook, onClose }: WebhookEditorProps): ReactNode {
  const [secret, setSecret] = useState<string>();
  const form = useForm({
    initialValues: webhook,
    validate: { url: isNotEmpty("Give its address."), types: isNotEmpty("Tick at least one.") },
  });
  if (secret) {
    return (
      <SecretModal title="The signing secret" secret={secret} onClose={onClose}>
        The receiver checks <Code>webhook-signature</Code> with it, as Standard Webhooks describes.
      </SecretModal>
    );
  }
  return (
    <FormModal size="xl" title={webhook.id ? "Webhook" : "New webhook"} onClose={onClose}>
      <SaveForm
        form={form}
        version={webhook.version}
        refresh="integrations"
        save={(values, version) => saveWebhook({ ...values, version })}
        onSaved={(saved) => (saved.secret ? setSecret(saved.secret) : onClose())}
      >
        <TextInput
          label="Address"
          description="A public https address, or one that the server's WEBHOOK_ALLOWED_ORIGINS lists."
          placeholder="https://"
          data-autofocus
          {...form.getInputProps("url")}
        />
        <Checkbox.Group label="Events" {...form.getInputProps("types")}>
          <SimpleGrid cols={2} mt="xs" verticalSpacing="xs">
            {Object.entries(EVENT_TYPES).map(([type, meaning]) => (
              <Checkbox key={type} value={type} label={type} description={meaning} />
            ))}
          </SimpleGrid>
        </Checkbox.Group>
        <Switch
          label="On"
          description="While it is off, events wait. They are sent once it is on again."
          {...form.getInputProps("isOn", { type: "checkbox" })}
        />
      </SaveForm>
    </FormModal>
  );
}
