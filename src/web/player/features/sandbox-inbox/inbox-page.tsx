import { useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { Page } from "#player/ui/layout.tsx";
import { SandboxMessages } from "#player/ui/sandbox-messages.tsx";
import { Tabs } from "#player/ui/tabs.tsx";

export function InboxPage(): ReactNode {
  const { t } = useLingui();
  const [channel, setChannel] = useState<"sms" | "email">("sms");
  return (
    <Page>
      <Tabs<typeof channel>
        label={t`Kind of message`}
        options={[
          { value: "sms", label: t`SMS` },
          { value: "email", label: t`E-mail` },
        ]}
        value={channel}
        onChange={setChannel}
      />
      <SandboxMessages channel={channel} />
    </Page>
  );
}
