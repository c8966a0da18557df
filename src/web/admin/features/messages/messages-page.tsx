import { Anchor, Button, Modal } from "@mantine/core";
import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Broadcast } from "#contract/admin/inbox";
import { useFormat } from "../../session/use-format.ts";
import { useMay } from "../../session/use-staff.ts";
import { ConfirmModal } from "../../ui/confirm-modal.tsx";
import { type Column, PagedTable } from "../../ui/data-table.tsx";
import { Page } from "../../ui/page.tsx";
import { Phone, PhoneCard } from "../../ui/phone.tsx";
import { StateBadge } from "../../ui/state-badge.tsx";
import { audienceNames } from "./audiences.ts";
import { MessageEditor } from "./message-editor.tsx";
import { cancelBroadcast, useBroadcasts } from "./use-messages.ts";

const stateBadges = {
  scheduled: <StateBadge tone="waiting">Scheduled</StateBadge>,
  sent: <StateBadge tone="active">Sent</StateBadge>,
  cancelled: <StateBadge tone="inactive">Cancelled</StateBadge>,
};

export function MessagesPage(): ReactNode {
  const { dateTime } = useFormat();
  const maySend = useMay()("content.edit");
  const [isWriting, setWriting] = useState(false);
  const messages = useBroadcasts();
  const columns: Column<Broadcast>[] = [
    { title: "Title", cell: (message) => <Title message={message} /> },
    { title: "To", cell: (message) => message.filterName ?? audienceNames[message.audience] },
    { title: "From", cell: (message) => message.author },
    { title: "When", cell: (message) => dateTime(message.sendAt) },
    {
      title: "State",
      cell: (message) => (
        <>
          {stateBadges[message.state]}
          {maySend && message.state === "scheduled" && <Cancel message={message} />}
        </>
      ),
    },
    { title: "Sent", numeric: true, cell: (message) => message.sentCount.toLocaleString("en") },
    { title: "Read", numeric: true, cell: (message) => message.readCount.toLocaleString("en") },
  ];

  const writeButton = maySend && (
    <Button leftSection={<Plus size={16} />} onClick={() => setWriting(true)}>
      New message
    </Button>
  );
  return (
    <Page
      title="Inbox messages"
      description="Write to many members at once. A message that has been sent cannot be taken back."
      actions={writeButton}
    >
      <PagedTable
        query={messages}
        columns={columns}
        keyOf={({ id }) => id}
        empty="No messages yet."
      />
      {isWriting && <MessageEditor onClose={() => setWriting(false)} />}
    </Page>
  );
}

function Title({ message }: { message: Broadcast }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Anchor component="button" size="sm" ta="left" onClick={() => setOpen(true)}>
        {message.title}
      </Anchor>
      <Modal opened={isOpen} size="auto" title="Message" onClose={() => setOpen(false)}>
        <Phone>
          <PhoneCard {...message} />
        </Phone>
      </Modal>
    </>
  );
}

function Cancel({ message: { id, title } }: { message: Broadcast }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const cancel = (): Promise<null> => cancelBroadcast(id);
  return (
    <>
      <Anchor component="button" size="sm" ml="sm" onClick={() => setAsking(true)}>
        Cancel
      </Anchor>
      {isAsking && (
        <ConfirmModal
          title="Cancel this message?"
          label="Cancel the message"
          refresh="broadcasts"
          run={cancel}
          onClose={() => setAsking(false)}
        >
          Nobody will receive “{title}”.
        </ConfirmModal>
      )}
    </>
  );
}
