import { Button, Group, Paper, Stack, Textarea } from "@mantine/core";
import { useInfiniteQuery } from "@tanstack/react-query";
import { type KeyboardEvent, type ReactNode, useState } from "react";
import type {
  assignChat,
  Conversation,
  closeChat,
  readConversation,
  replyInChat,
} from "#contract/admin/support";
import { api } from "#shared/api.ts";
import { newRetryKey } from "#shared/retry-key.ts";
import { useMay } from "../../session/use-staff.ts";
import { Loaded } from "../../ui/loaded.tsx";
import { SectionTitle } from "../../ui/section-title.tsx";
import { useAction } from "../../ui/use-action.ts";
import { AssigneeSelect } from "./assignee-select.tsx";
import { Message } from "./message.tsx";
import { SavedReplies } from "./saved-replies.tsx";

const senderNames = { member: "Player", staff: "Support", sandbox: "Automatic reply" };
const refresh = { refresh: "chat" };

// Outside the component, so that a draft survives a look at another conversation.
const drafts = new Map<string, { text: string; messageKey: string }>();

export function ConversationPanel({ playerId }: { playerId: string }): ReactNode {
  const mayWork = useMay()("support.work");
  const query = useInfiniteQuery({
    queryKey: ["chat", playerId],
    queryFn: ({ pageParam }) =>
      api<typeof readConversation>("GET /admin/api/chats/:id", {
        params: { id: playerId },
        query: { cursor: pageParam, limit: 50 },
      }),
    initialPageParam: "",
    getNextPageParam: (page) => page.nextCursor,
  });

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
  const params = { id: player.id };
  const assign = useAction(
    (to: string | null) =>
      api<typeof assignChat>("PUT /admin/api/chats/:id/assignee", {
        params,
        body: { from: assignedTo, to },
      }),
    refresh,
  );
  const close = useAction(
    () =>
      api<typeof closeChat>("POST /admin/api/chats/:id/close", { params, body: { lastMessageAt } }),
    refresh,
  );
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
  const send = useAction(
    (body: typeof draft) =>
      api<typeof replyInChat>("POST /admin/api/chats/:id/messages", {
        params: { id: playerId },
        body,
      }),
    refresh,
  );

  function write(text: string): void {
    const next = { text, messageKey: newRetryKey() };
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
