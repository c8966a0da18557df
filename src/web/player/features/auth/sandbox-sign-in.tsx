import { Trans, useLingui } from "@lingui/react/macro";
import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { Dialog } from "#player/ui/dialog.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { Callout } from "#player/ui/layout.tsx";
import { signInToSandbox } from "./log-in.ts";

export const PROVIDER_NAMES = { google: "Google", facebook: "Facebook" };

export type Provider = keyof typeof PROVIDER_NAMES;

interface SandboxSignInProps {
  provider: Provider;
  onToken(idToken: string): Promise<void>;
  onClose(): void;
}

export function SandboxSignIn({ provider, onToken, onClose }: SandboxSignInProps): ReactNode {
  const { t } = useLingui();
  const form = useForm<Values>({ defaultValues: { name: "tester" } });
  const providerName = PROVIDER_NAMES[provider];

  async function submit({ name = "" }: Values): Promise<void> {
    const { idToken } = await signInToSandbox({ provider, name });
    await onToken(idToken);
    onClose();
  }

  return (
    <Dialog title={t`Sandbox sign-in`} placement="bottom" onClose={onClose}>
      <ValidatedForm form={form} submit={submit} submitLabel={t`Continue`}>
        <Callout icon={<FlaskConical size={20} />}>
          <Trans>
            This sandbox stands in for {providerName}. The same name opens the same account.
          </Trans>
        </Callout>
        <Input
          name="name"
          label={t`Any name`}
          maxLength={40}
          rules={{ required: t`Please enter a name.` }}
        />
      </ValidatedForm>
    </Dialog>
  );
}
