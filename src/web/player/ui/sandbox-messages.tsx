import { Trans } from "@lingui/react/macro";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useFormat } from "../session/use-format.ts";
import { Button } from "./button.tsx";
import { Callout, Card, Stack } from "./layout.tsx";
import { Loaded } from "./states.tsx";
import { useSandboxMessages } from "./use-sandbox-messages.ts";

interface SandboxMessagesProps {
  channel: "sms" | "email";
  to?: string;
  /** Offers the newest message's code to the form behind. */
  onPickCode?(code: string): void;
}

/** What demo mode has "sent". */
export function SandboxMessages({ channel, to, onPickCode }: SandboxMessagesProps): ReactNode {
  const format = useFormat();
  const inbox = useSandboxMessages(channel, to);
  const code = inbox.data?.messages[0]?.text.match(/\d{6}/)?.[0];

  return (
    <Stack>
      <Callout icon={<FlaskConical size={20} />}>
        <Trans>This is a sandbox. No real message was sent, and anyone can read this inbox.</Trans>
      </Callout>
      {onPickCode && code && (
        <Button wide onClick={() => onPickCode(code)}>
          <Trans>Use code {code}</Trans>
        </Button>
      )}
      <Loaded query={inbox}>
        {({ messages }) =>
          messages.length === 0 ? (
            <p className="muted">
              <Trans>No messages yet. Codes appear here as soon as they are sent.</Trans>
            </p>
          ) : (
            messages.map((message) => (
              <Card key={message.id} title={message.to}>
                <p>{message.text}</p>
                <p className="muted">{format.dateTime(message.sentAt)}</p>
              </Card>
            ))
          )
        }
      </Loaded>
    </Stack>
  );
}
