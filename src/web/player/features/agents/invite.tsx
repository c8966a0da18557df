import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { Dialog } from "#player/ui/dialog.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Card, Stack } from "#player/ui/layout.tsx";
import { ShareLink } from "#player/ui/share-link.tsx";
import { Loaded, Skeleton } from "#player/ui/states.tsx";
import { createDownline, type NewDownline, useAffiliate } from "./use-team.ts";

export function Invite(): ReactNode {
  return (
    <>
      <Loaded query={useAffiliate()} skeleton={<Skeleton height={420} />}>
        {(affiliate) => (
          <Card featured>
            <p>
              <Trans>
                Whoever registers with your link or code joins your team. Invite adults only.
              </Trans>
            </p>
            <ShareLink {...affiliate} />
          </Card>
        )}
      </Loaded>
      <NewMember />
    </>
  );
}

function NewMember(): ReactNode {
  const { t } = useLingui();
  const form = useForm<Values>();
  const [created, setCreated] = useState<NewDownline>();

  async function create({ username = "" }: Values): Promise<void> {
    setCreated(await createDownline(username));
    form.setValue("username", "");
  }

  return (
    <Card title={t`Create a member`}>
      <ValidatedForm form={form} submit={create} submitLabel={t`Create`}>
        <Input
          name="username"
          label={t`Username`}
          placeholder={t`4 to 16 letters or digits`}
          hint={t`You get a link for them. They choose their own password.`}
          autoCapitalize="none"
          autoComplete="off"
          maxLength={64}
        />
      </ValidatedForm>
      {created && (
        <Dialog title={created.username} placement="bottom" onClose={() => setCreated(undefined)}>
          <Stack>
            <ActivationLink downline={created} />
          </Stack>
        </Dialog>
      )}
    </Card>
  );
}

export function ActivationLink({ downline }: { downline: NewDownline }): ReactNode {
  return (
    <>
      <p>
        <Trans>
          Send this link to this person only. With it they set a password, and confirm their age and
          the terms. It works once, for 7 days.
        </Trans>
      </p>
      <ShareLink url={downline.url} qr={downline.qr} />
    </>
  );
}
