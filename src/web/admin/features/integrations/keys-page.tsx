import { Button, Code, Group, Text, TextInput } from "@mantine/core";
import { isNotEmpty, useForm } from "@mantine/form";
import { type ReactNode, useState } from "react";
import { type ApiKey, LONGEST_KEY_DAYS, type NewKey } from "#contract/admin/api-keys";
import { PERMISSIONS_OF_PEOPLE, withViews } from "#contract/permissions";
import { useFormat } from "../../session/use-format.ts";
import { useMay, useStaff } from "../../session/use-staff.ts";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { FormModal } from "../../ui/form-modal.tsx";
import { Page } from "../../ui/page.tsx";
import { PermissionsInput } from "../../ui/permissions-input.tsx";
import { ReasonModal } from "../../ui/reason-modal.tsx";
import { SaveForm } from "../../ui/save-form.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { TypedNumberInput } from "../../ui/typed-number-input.tsx";
import { SecretModal } from "./secret-modal.tsx";
import { addApiKey, revokeApiKey, useApiKeys } from "./use-integrations.ts";

const stateNames: Record<ApiKey["state"], string> = {
  active: "Active",
  expired: "Expired",
  revoked: "Revoked",
  holder_inactive: "Its holder is off",
};

export function KeysPage(): ReactNode {
  const { dateTime } = useFormat();
  const [isAdding, setAdding] = useState(false);
  const mayManage = useMay()("integrations.manage");
  const columns: Column<ApiKey>[] = [
    { title: "Name", cell: ({ name }) => name },
    { title: "Ends in", cell: ({ hint }) => <Code>{hint}</Code> },
    { title: "Acts for", cell: ({ holder }) => holder },
    { title: "Permissions", cell: ({ permissions }) => permissions.join(", ") },
    {
      title: "State",
      cell: ({ state }) => (
        <StateBadge tone={state === "active" ? "active" : "inactive"}>
          {stateNames[state]}
        </StateBadge>
      ),
    },
    { title: "Expires", cell: ({ expiresAt }) => dateTime(expiresAt) },
    {
      title: "Last used",
      cell: ({ lastUsedAt: at, lastAddress }) => (at ? `${dateTime(at)}, ${lastAddress}` : "Never"),
    },
    {
      title: "Action",
      cell: (key) => mayManage && key.state !== "revoked" && <RevokeButton apiKey={key} />,
    },
  ];
  return (
    <Page
      title="API keys"
      description="A key lets a script call the staff API as you, within the permissions that you tick. It is never a second approver."
      actions={mayManage && <Button onClick={() => setAdding(true)}>New key</Button>}
    >
      <PagedTable query={useApiKeys()} columns={columns} keyOf={({ id }) => id} empty="No keys." />
      {isAdding && <NewKeyModal onClose={() => setAdding(false)} />}
    </Page>
  );
}

function NewKeyModal({ onClose }: { onClose(): void }): ReactNode {
  const [key, setKey] = useState<string>();
  const offered = withViews(useStaff().permissions).filter(
    (own) => !PERMISSIONS_OF_PEOPLE.includes(own),
  );
  const form = useForm<NewKey>({
    initialValues: { name: "", days: 90, permissions: [] },
    validate: {
      name: isNotEmpty("Give it a name."),
      permissions: isNotEmpty("Tick at least one."),
    },
  });
  if (key) {
    return (
      <SecretModal title="The new key" secret={key} onClose={onClose}>
        A script sends it as <Code>Authorization: Bearer KEY</Code>.
      </SecretModal>
    );
  }
  return (
    <FormModal size={960} title="New key" onClose={onClose}>
      <SaveForm
        form={form}
        label="Make the key"
        refresh="integrations"
        save={addApiKey}
        onSaved={(made) => setKey(made.key)}
      >
        <Group grow align="start">
          <TextInput label="Name" maxLength={40} data-autofocus {...form.getInputProps("name")} />
          <TypedNumberInput
            label={`Days until it expires (at most ${LONGEST_KEY_DAYS})`}
            {...form.getInputProps("days")}
          />
        </Group>
        <PermissionsInput
          offered={offered}
          value={form.values.permissions}
          error={form.errors.permissions}
          onChange={(ticked) => form.setFieldValue("permissions", ticked)}
        />
      </SaveForm>
    </FormModal>
  );
}

function RevokeButton({ apiKey: { id, name } }: { apiKey: ApiKey }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button size="compact-sm" variant="default" onClick={() => setAsking(true)}>
        Revoke
      </Button>
      {isAsking && (
        <ReasonModal
          title={`Revoke “${name}”`}
          label="Revoke"
          refresh="integrations"
          run={(reason) => revokeApiKey(id, reason)}
          onClose={() => setAsking(false)}
        >
          <Text size="sm">Its next call is refused. This cannot be undone.</Text>
        </ReasonModal>
      )}
    </>
  );
}
