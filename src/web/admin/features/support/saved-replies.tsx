import {
  ActionIcon,
  Button,
  Group,
  Menu,
  Modal,
  Stack,
  Text,
  Textarea,
  TextInput,
} from "@mantine/core";
import { useForm } from "@mantine/form";
import { useQuery } from "@tanstack/react-query";
import { ChevronDown, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SaveForm } from "../../ui/save-form.tsx";
import { useAction } from "../../ui/use-action.ts";
import { addSavedReply, deleteSavedReply } from "./change-saved-replies.ts";
import { deskQuery } from "./desk-query.ts";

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
  const remove = useAction(() => deleteSavedReply(id), { refresh: "desk" });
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
    <SaveForm form={form} label="Add" refresh="desk" save={addSavedReply} onSaved={form.reset}>
      <TextInput label="Title" maxLength={60} {...form.getInputProps("title")} />
      <Textarea label="Text" rows={4} maxLength={2000} {...form.getInputProps("text")} />
    </SaveForm>
  );
}
