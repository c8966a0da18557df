import {
  ActionIcon,
  Button,
  Group,
  Menu,
  Modal,
  NativeSelect,
  Paper,
  Stack,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { addSavedReply, deleteSavedReply, readDesk } from "#contract/admin/support";
import { api } from "#shared/api.ts";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";

const deskQuery = {
  queryKey: ["desk"],
  queryFn: () => api<typeof readDesk>("GET /admin/api/support/desk"),
};

export function AssigneeSelect({
  value,
  onChange,
}: {
  value: string | null;
  onChange(username: string | null): void;
}): ReactNode {
  const assignees = useQuery(deskQuery).data?.assignees ?? [];
  const names = [...new Set(value ? [value, ...assignees] : assignees)];
  return (
    <NativeSelect
      aria-label="Assigned to"
      data={[{ value: "", label: "Unassigned" }, ...names]}
      value={value ?? ""}
      disabled={!useMay()("support.work")}
      onChange={(event) => onChange(event.target.value || null)}
    />
  );
}

export function Message({
  isOurs,
  author,
  text,
  sentAt,
}: {
  isOurs: boolean;
  author: string;
  text: string;
  sentAt: string;
}): ReactNode {
  return (
    <Paper
      px="sm"
      py={6}
      maw="80%"
      ml={isOurs ? "auto" : 0}
      mr={isOurs ? 0 : "auto"}
      bg={isOurs ? "var(--mantine-primary-color-light)" : undefined}
    >
      <Text size="sm" style={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
        {text}
      </Text>
      <Text size="xs" c="dimmed">
        {author} · {useFormat().dateTime(sentAt)}
      </Text>
    </Paper>
  );
}

export function SavedReplies({ onPick }: { onPick(text: string): void }): ReactNode {
  const replies = useQuery(deskQuery).data?.savedReplies ?? [];
  const [isEditing, setEditing] = useState(false);
  return (
    <>
      <Menu position="top-start">
        <Menu.Target>
          <Button variant="default" rightSection={<ChevronDown size={16} />}>
            Saved replies
          </Button>
        </Menu.Target>
        <Menu.Dropdown mah={360} style={{ overflowY: "auto" }}>
          {replies.map(({ id, title, text }) => (
            <Menu.Item key={id} onClick={() => onPick(text)}>
              {title}
            </Menu.Item>
          ))}
          {replies.length > 0 && <Menu.Divider />}
          <Menu.Item onClick={() => setEditing(true)}>Add or delete…</Menu.Item>
        </Menu.Dropdown>
      </Menu>
      <Modal opened={isEditing} title="Saved replies" onClose={() => setEditing(false)}>
        <Stack gap="xs">
          {replies.map((reply) => (
            <SavedReplyRow key={reply.id} {...reply} />
          ))}
          <NewReplyForm />
        </Stack>
      </Modal>
    </>
  );
}

function SavedReplyRow({ id, title }: { id: string; title: string }): ReactNode {
  const remove = useAction(
    () => api<typeof deleteSavedReply>("DELETE /admin/api/support/replies/:id", { params: { id } }),
    { refresh: "desk" },
  );
  return (
    <Group justify="space-between">
      <Text size="sm">{title}</Text>
      <ActionIcon
        variant="default"
        aria-label={`Delete ${title}`}
        loading={remove.isPending}
        onClick={() => remove.mutate()}
      >
        <Trash2 size={15} />
      </ActionIcon>
    </Group>
  );
}

function NewReplyForm(): ReactNode {
  const form = useForm({ initialValues: { title: "", text: "" } });
  return (
    <SaveForm
      form={form}
      label="Add"
      refresh="desk"
      save={(body) => api<typeof addSavedReply>("POST /admin/api/support/replies", { body })}
      onSaved={form.reset}
    >
      <TextInput label="Title" maxLength={60} {...form.getInputProps("title")} />
      <Textarea label="Text" rows={4} maxLength={2000} {...form.getInputProps("text")} />
    </SaveForm>
  );
}
