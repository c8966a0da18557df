import { Trans, useLingui } from "@lingui/react/macro";
import { CheckCheck, Mail, MailOpen, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { InboxMessage } from "#contract/inbox";
import { useFormat } from "#player/session/use-format.ts";
import { useUnread } from "#player/session/use-unread.ts";
import { UnreadDot } from "#player/ui/badge.tsx";
import { Button } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Page, Stack } from "#player/ui/layout.tsx";
import { List, Row } from "#player/ui/list.tsx";
import { LoadMore } from "#player/ui/load-more.tsx";
import { Prose } from "#player/ui/prose.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { useDeleteMessage, useInbox, useMarkInboxRead } from "./use-inbox.ts";

export function InboxPage(): ReactNode {
  const inbox = useInbox();
  const markAll = useMarkInboxRead();
  return (
    <Page>
      {useUnread().inbox > 0 && (
        <Button variant="quiet" busy={markAll.isPending} onClick={() => markAll.mutate({})}>
          <CheckCheck size={18} />
          <Trans>Mark all as read</Trans>
        </Button>
      )}
      <Loaded query={inbox}>
        {(messages) =>
          messages.length > 0 ? (
            <Messages messages={messages} />
          ) : (
            <EmptyState icon={<MailOpen />} title={<Trans>Your inbox is empty</Trans>}>
              <Trans>Messages from us about your account arrive here.</Trans>
            </EmptyState>
          )
        }
      </Loaded>
      <LoadMore query={inbox} />
    </Page>
  );
}

function Messages({ messages }: { messages: InboxMessage[] }): ReactNode {
  const { dateTime } = useFormat();
  const [openId, setOpenId] = useState<string>();
  const markRead = useMarkInboxRead();
  const opened = messages.find((message) => message.id === openId);

  function open({ id, read }: InboxMessage): void {
    setOpenId(id);
    if (!read) markRead.mutate({ id });
  }

  return (
    <>
      <List>
        {messages.map((message) => (
          <Row
            key={message.id}
            icon={message.read ? <MailOpen /> : <Mail />}
            title={message.title}
            detail={dateTime(message.sentAt)}
            end={!message.read && <UnreadDot />}
            onClick={() => open(message)}
          />
        ))}
      </List>
      {opened && <MessageSheet message={opened} onClose={() => setOpenId(undefined)} />}
    </>
  );
}

function MessageSheet({ message, onClose }: { message: InboxMessage; onClose(): void }): ReactNode {
  const { t } = useLingui();
  const removal = useDeleteMessage();

  async function remove(): Promise<void> {
    const question = {
      title: t`Delete this message?`,
      message: message.title,
      confirmLabel: t`Delete`,
    };
    if (await confirmDialog(question)) removal.mutate({ id: message.id });
  }

  const removeButton = (
    <Button variant="danger" busy={removal.isPending} onClick={remove}>
      <Trash2 size={18} />
      <Trans>Delete</Trans>
    </Button>
  );
  return (
    <Dialog title={message.title} placement="bottom" onClose={onClose} footer={removeButton}>
      <Stack>
        <small className="muted">{useFormat().dateTime(message.sentAt)}</small>
        <Prose html={message.html} />
      </Stack>
    </Dialog>
  );
}
