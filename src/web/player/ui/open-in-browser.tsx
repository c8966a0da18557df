import { Trans, useLingui } from "@lingui/react/macro";
import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { copyText } from "#shared/copy-text.ts";
import { storedInvitationCode } from "../session/invitation-code.ts";
import { surroundings } from "../session/surroundings.ts";
import { Button } from "./button.tsx";
import { Callout, Stack } from "./layout.tsx";
import { toast } from "./toast-store.ts";

/** This page's address, with the invitation code, because the other browser has its own storage. */
function addressToCarry(): URL {
  const url = new URL(location.href);
  const code = storedInvitationCode();
  url.hash = "";
  url.searchParams.delete("fbclid");
  if (code) url.searchParams.set("affiliateCode", code);
  return url;
}

function handOverLink(url: URL): string {
  if (!surroundings.isAndroid()) return `x-safari-${url}`;
  const scheme = url.protocol.slice(0, -1);
  return `intent://${url.host}${url.pathname}${url.search}#Intent;scheme=${scheme};end`;
}

/** Stands in for social login and installing inside Messenger and other web views. */
export function OpenInBrowser(): ReactNode {
  const { t } = useLingui();
  const url = addressToCarry();

  async function copy(): Promise<void> {
    if (await copyText(url.href))
      toast.success(t`Link copied. Paste it into your browser.`, toast.SHORT);
    else toast.error(t`Use this app's menu to open the page in your browser.`);
  }

  return (
    <Callout icon={<ExternalLink size={20} />}>
      <Stack>
        <p>
          <Trans>
            Social login and installing do not work inside this app.{" "}
            <a href={handOverLink(url)}>Open in your browser</a>
          </Trans>
        </p>
        <Button variant="outline" size="small" onClick={copy}>
          <Trans>Copy link</Trans>
        </Button>
      </Stack>
    </Callout>
  );
}
