import { Trans, useLingui } from "@lingui/react/macro";
import { FileText } from "lucide-react";
import { type ReactNode, useState } from "react";
import { usePathname } from "wouter/use-browser-location";
import { useAcceptance, useUnaccepted } from "../../session/use-unaccepted.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Stack } from "../../ui/layout.tsx";
import { List, Row } from "../../ui/list.tsx";
import { RefusalNote } from "../../ui/refusal-link.tsx";

/** Reading the texts, taking money out, help and safer play never wait for an answer. */
const UNDISTURBED = /^\/m\/(agreement|privacy|withdraw|saferPlay|service|chat|changePsw)/;

/** Closing it is no answer: the server goes on refusing deposits and bets. */
export function LegalPrompt(): ReactNode {
  const { t } = useLingui();
  const unaccepted = useUnaccepted();
  const { mutate, isPending, error } = useAcceptance();
  const [isClosed, setClosed] = useState(false);
  const path = usePathname();
  if (unaccepted.length === 0 || isClosed || UNDISTURBED.test(path)) return null;

  const pages = {
    terms: { title: t`User agreement`, href: "/m/agreement" },
    privacy: { title: t`Privacy notice`, href: "/m/privacy" },
  };
  return (
    <Dialog title={t`Please read what has changed`} onClose={() => setClosed(true)}>
      <Stack>
        <List>
          {unaccepted.map(({ document, version }) => (
            <Row
              key={document}
              icon={<FileText />}
              detail={t`Version ${version}`}
              {...pages[document]}
            />
          ))}
        </List>
        <p className="muted">
          <Trans>Deposits and bets wait until you accept. You can withdraw either way.</Trans>
        </p>
        <RefusalNote error={error} />
        <Button wide busy={isPending} onClick={() => mutate(unaccepted)}>
          <Trans>I accept</Trans>
        </Button>
      </Stack>
    </Dialog>
  );
}
