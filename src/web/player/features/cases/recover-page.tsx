import { Trans, useLingui } from "@lingui/react/macro";
import { Check, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { HOME } from "#player/session/navigation.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { TextField } from "#player/ui/field.tsx";
import { Callout, Card, Page } from "#player/ui/layout.tsx";
import { EmptyState } from "#player/ui/states.tsx";
import { TextForm } from "./text-form.tsx";
import { useAskForRecovery } from "./use-cases.ts";

const SHORTEST_CONTACT = 5;

export function RecoverPage(): ReactNode {
  const { t } = useLingui();
  const [account, setAccount] = useState("");
  const [contact, setContact] = useState("");
  const ask = useAskForRecovery();
  if (ask.data) return <Asked caseNumber={ask.data.caseNumber} />;

  function check(): string | undefined {
    if (account.trim() === "") return t`Enter your username or old mobile number above.`;
    return contact.trim().length < SHORTEST_CONTACT
      ? t`Tell us above how to reach you.`
      : undefined;
  }

  return (
    <Page>
      <Callout icon={<ShieldCheck size={20} />}>
        <Trans>
          Lost your number or locked out? We will contact you and check that the account is yours.
          Never write a password here.
        </Trans>
      </Callout>
      <Card>
        <TextForm
          label={t`What happened?`}
          check={check}
          send={(text) => ask.mutateAsync({ account, contact, text })}
        >
          <TextField
            label={t`Username or old mobile number`}
            autoComplete="username"
            autoCapitalize="none"
            maxLength={64}
            value={account}
            onChange={(event) => setAccount(event.target.value)}
          />
          <TextField
            label={t`Number or e-mail where we can reach you`}
            autoCapitalize="none"
            maxLength={200}
            value={contact}
            onChange={(event) => setContact(event.target.value)}
          />
        </TextForm>
      </Card>
    </Page>
  );
}

function Asked({ caseNumber }: { caseNumber: string }): ReactNode {
  const { t } = useLingui();
  const home = (
    <ButtonLink href={HOME} variant="outline">
      <Trans>Home</Trans>
    </ButtonLink>
  );
  return (
    <Page>
      <EmptyState icon={<Check />} title={t`Case ${caseNumber} is open`} action={home}>
        <Trans>Keep this number. We will quote it when we contact you.</Trans>
      </EmptyState>
    </Page>
  );
}
