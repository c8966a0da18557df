import { Button, Group, Paper, Stack, Textarea } from "@mantine/core";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type { Conversation } from "#contract/admin/support";
import { randomId } from "#shared/random-id.ts";
import { useMay } from "../../session/use-staff.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAction } from "../../ui/use-action.ts";
import { AssigneeSelect } from "./assignee-select.tsx";
import { Message } from "./message.tsx";
import { SavedReplies } from "./saved-replies.tsx";
import { assignChat, closeChat, replyInChat, useConversation } from "./use-chats.ts";

const senderNames = { member: "Player", staff: "Support", sandbox: "Automatic reply" };
const refresh = { refresh: "chat" } as const;

// Outside the component, so that a draft survives a look at another conversation.
const drafts = new Map<string, { text: string; messageKey: string }>();

export function ConversationPanel({ playerId }: { playerId: string }): ReactNode {
  const mayWork = useMay()("support.work");
  const query = useConversation(playerId);

  return (
    <Loaded query={query}>
      {({ pages }) => (
        <Paper p="md">
          <Stack gap="sm">
            {pages[0] && <Heading conversation={pages[0].conversation} />}
            {/* Laid out from the bottom up, so that it stays scrolled to the newest message. */}
            <Stack
              role="log"
              aria-label="Messages"
              tabIndex={0}
              gap="xs"
              h="52vh"
              style={{ flexDirection: "column-reverse", overflowY: "auto" }}
            >
              {pages
                .flatMap((page) => page.list)
                .map(({ id, sender, ...message }) => (
                  <Message
                    key={id}
                    isOurs={sender !== "member"}
                    author={senderNames[sender]}
                    {...message}
                  />
                ))}
              {query.hasNextPage && (
                <Button variant="default" flex="none" onClick={() => query.fetchNextPage()}>
                  Earlier messages
                </Button>
              )}
            </Stack>
            {mayWork && <Composer playerId={playerId} />}
          </Stack>
        </Paper>
      )}
    </Loaded>
  );
}

function Heading({
  conversation: { player, status, assignedTo, lastMessageAt },
}: {
  conversation: Conversation;
}): ReactNode {
  const assign = useAction(
    (to: string | null) => assignChat(player.id, { from: assignedTo, to }),
    refresh,
  );
  const close = useAction(() => closeChat(player.id, { lastMessageAt }), refresh);
  return (
    <Group gap="xs">
      <SectionTitle mr="auto">
        {player.username} ({status})
      </SectionTitle>
      <AssigneeSelect value={assignedTo} onChange={assign.mutate} />
      {useMay()("support.work") && status !== "closed" && (
        <Button variant="default" loading={close.isPending} onClick={() => close.mutate()}>
          Close chat
        </Button>
      )}
    </Group>
  );
}

function Composer({ playerId }: { playerId: string }): ReactNode {
  const [draft, setDraft] = useState(drafts.get(playerId) ?? { text: "", messageKey: "" });
  const send = useAction((body: typeof draft) => replyInChat(playerId, body), refresh);

  function write(text: string): void {
    const next = { text, messageKey: randomId() };
    drafts.set(playerId, next);
    setDraft(next);
  }

  function submit(): void {
    if (draft.text.trim() === "" || send.isPending) return;
    send.mutate(draft, { onSuccess: () => drafts.get(playerId) === draft && write("") });
  }

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    submit();
  }

  return (
    <>
      <Textarea
        aria-label="Reply"
        placeholder="Enter sends; Shift+Enter starts a new line"
        rows={3}
        maxLength={2000}
        value={draft.text}
        onChange={(event) => write(event.target.value)}
        onKeyDown={sendOnEnter}
      />
      <Group justify="space-between">
        <SavedReplies onPick={(text) => write(draft.text + text)} />
        <Button loading={send.isPending} onClick={submit}>
          Send
        </Button>
      </Group>
    </>
  );
}
