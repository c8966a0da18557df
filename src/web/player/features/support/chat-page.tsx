import { Trans, useLingui } from "@lingui/react/macro";
import { ChevronLeft, MessagesSquare, SendHorizontal } from "lucide-react";
import { type FormEvent, type ReactNode, useEffect, useState } from "react";
import { useSearchParams } from "wouter";
import { navigate } from "wouter/use-browser-location";
import type { ChatMessage } from "#contract/chat";
import { isSitePath } from "#maths/safe-link";
import { goBack } from "#player/session/navigation.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button, IconButton } from "#player/ui/button.tsx";
import { EmptyState, Loaded } from "#player/ui/states.tsx";
import { randomId } from "#shared/random-id.ts";
import styles from "./chat.module.css";
import { useConversation, useMarkChatRead, useSendChatMessage } from "./use-chat.ts";

const LONGEST_MESSAGE = 2_000;

export function ChatPage(): ReactNode {
  const conversation = useConversation();
  const lastId = conversation.data?.at(-1)?.id;
  useMarkChatRead(lastId);
  useEffect(() => {
    if (lastId) scrollTo(0, document.documentElement.scrollHeight);
  }, [lastId]);

  return (
    <div className={styles.chat}>
      <ChatHeader />
      <div className={styles.messages} role="log">
        {conversation.hasNextPage && (
          <Button
            variant="quiet"
            busy={conversation.isFetchingNextPage}
            onClick={() => conversation.fetchNextPage()}
          >
            <Trans>Earlier messages</Trans>
          </Button>
        )}
        <Loaded query={conversation}>
          {(messages) =>
            messages.length > 0 ? (
              messages.map((message) => <Bubble key={message.id} message={message} />)
            ) : (
              <EmptyState icon={<MessagesSquare />} title={<Trans>Ask us anything</Trans>}>
                <Trans>Our answer appears here, and is kept if you leave.</Trans>
              </EmptyState>
            )
          }
        </Loaded>
      </div>
      <Composer />
    </div>
  );
}

/** The launch call's options. The colour only picks one of the brand's own, by a CSS rule. */
function ChatHeader(): ReactNode {
  const { t } = useLingui();
  const [query] = useSearchParams();
  const backUrl = query.get("backUrl") ?? "";
  return (
    <header className={styles.header} data-colour={query.get("headerColor")}>
      <IconButton label={t`Back`} onClick={isSitePath(backUrl) ? () => navigate(backUrl) : goBack}>
        <ChevronLeft size={26} />
      </IconButton>
      <h1>{query.get("title")?.slice(0, 30) || t`Live chat`}</h1>
    </header>
  );
}

function Bubble({ message: { sender, text, sentAt } }: { message: ChatMessage }): ReactNode {
  const { t } = useLingui();
  const names = { member: t`You`, staff: t`Support`, sandbox: t`Sandbox` };
  return (
    <div className={styles.bubble} data-sender={sender}>
      <p>{text}</p>
      <small>
        {names[sender]} · {useFormat().dateTime(sentAt)}
      </small>
    </div>
  );
}

function Composer(): ReactNode {
  const { t } = useLingui();
  // The key changes with the text, so sending the same text again after a failure stores it once.
  const [draft, setDraft] = useState({ text: "", messageKey: "" });
  const send = useSendChatMessage();

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (draft.text.trim() === "" || send.isPending) return;
    const clearIfUnchanged = (): void =>
      setDraft((now) => (now === draft ? { text: "", messageKey: "" } : now));
    send.mutate(draft, { onSuccess: clearIfUnchanged });
  }

  return (
    <form className={styles.composer} onSubmit={submit}>
      <input
        aria-label={t`Your message`}
        placeholder={t`Write a message`}
        enterKeyHint="send"
        maxLength={LONGEST_MESSAGE}
        value={draft.text}
        onChange={(event) => setDraft({ text: event.target.value, messageKey: randomId() })}
      />
      <IconButton type="submit" label={t`Send`} disabled={send.isPending}>
        <SendHorizontal size={20} />
      </IconButton>
    </form>
  );
}
