import { ActionIcon, Anchor, Group, Image } from "@mantine/core";
import { ArrowDown, ArrowUp, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { ContentItem } from "#contract/admin/content";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { type Column, DataTable } from "../../ui/data-table.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { useAction } from "../../ui/use-action.ts";
import { audienceNames } from "./placements.ts";
import { deleteContent, moveContent } from "./use-content.ts";

const stateBadges = {
  scheduled: <StateBadge tone="waiting">Scheduled</StateBadge>,
  live: <StateBadge tone="active">Live</StateBadge>,
  ended: <StateBadge tone="inactive">Ended</StateBadge>,
};

interface ContentTableProps {
  items: ContentItem[];
  onOpen(item: ContentItem): void;
}

export function ContentTable({ items, onOpen }: ContentTableProps): ReactNode {
  const { dateTime } = useFormat();
  const columns: Column<ContentItem>[] = [
    {
      title: "Title",
      cell: (item) => (
        <Group gap="sm" wrap="nowrap">
          {item.imageUrl && <Image src={item.imageUrl} alt="" w={94} h={40} radius="sm" />}
          <Anchor component="button" size="sm" ta="left" onClick={() => onOpen(item)}>
            {item.title}
          </Anchor>
        </Group>
      ),
    },
    { title: "State", cell: (item) => stateBadges[item.state] },
    { title: "Audience", cell: (item) => audienceNames[item.audience] },
    { title: "Starts", cell: (item) => dateTime(item.startsAt) },
    { title: "Ends", cell: (item) => (item.endsAt ? dateTime(item.endsAt) : "No end") },
  ];
  if (useMay()("content.edit"))
    columns.push({ title: "Actions", cell: (item) => <Actions item={item} items={items} /> });
  return <DataTable rows={items} columns={columns} keyOf={(item) => item.id} />;
}

function Actions({ item, items }: { item: ContentItem; items: ContentItem[] }): ReactNode {
  const [isDeleting, setDeleting] = useState(false);
  const position = items.indexOf(item) + 1;
  const move = useAction((body: { position: number }) => moveContent(item.id, body), {
    refresh: "content",
  });

  return (
    <Group gap={4} wrap="nowrap">
      <ActionIcon
        variant="default"
        aria-label={`Move ${item.title} up`}
        disabled={position === 1}
        onClick={() => move.mutate({ position: position - 1 })}
      >
        <ArrowUp size={16} />
      </ActionIcon>
      <ActionIcon
        variant="default"
        aria-label={`Move ${item.title} down`}
        disabled={position === items.length}
        onClick={() => move.mutate({ position: position + 1 })}
      >
        <ArrowDown size={16} />
      </ActionIcon>
      <ActionIcon
        variant="default"
        aria-label={`Delete ${item.title}`}
        onClick={() => setDeleting(true)}
      >
        <Trash2 size={16} />
      </ActionIcon>
      {isDeleting && (
        <ConfirmModal
          title="Delete this item?"
          label="Delete"
          refresh="content"
          run={() => deleteContent(item.id)}
          onClose={() => setDeleting(false)}
        >
          Players stop seeing “{item.title}” at once. To keep it for later, give it an end instead.
        </ConfirmModal>
      )}
    </Group>
  );
}
