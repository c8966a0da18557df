import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import type { Member } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { InboxButton, SendButton, useSecondsLeft } from "#player/ui/forms/code-buttons.tsx";
import { failureOf, Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { useEditor } from "#player/ui/sheet.tsx";
import { errorMessage } from "#shared/i18n.ts";
import { saveEmail, sendEmailCode } from "./use-account.ts";

export function EmailForm({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const { finish } = useEditor();
  const isSandbox = useStatus().info.services.email === "sandbox";
  const form = useForm<Values>({
    defaultValues: { email: member.emailVerified ? "" : (member.email ?? "") },
  });

  const send = useMutation({
    async mutationFn(email: string) {
      const body = { email };
      const sent = await sendEmailCode(body);
      return { ...sent, sentAt: Date.now() };
    },
    onSuccess() {
      form.clearErrors();
      form.setFocus("verificationCode");
    },
    onError(error) {
      const field = failureOf(error)?.field === "email" ? "email" : "verificationCode";
      form.setError(field, { message: errorMessage(error) }, { shouldFocus: true });
    },
  });
  const typed = form.watch("email") ?? "";
  const sent = send.variables === typed ? send.data : undefined;
  const seconds = useSecondsLeft(sent);
  const recipient = sent?.recipient;

  async function submit({ email = "", verificationCode = "" }: Values): Promise<void> {
    await saveEmail({ email, verificationCode });
    finish();
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={<Trans>Save</Trans>}>
      <Input
        required
        name="email"
        type="email"
        label={member.emailVerified ? t`New e-mail` : t`E-mail`}
        autoComplete="email"
        maxLength={254}
        rules={{ required: t`Please enter your e-mail address.` }}
      />
      <Input
        required
        name="verificationCode"
        label={t`E-mail code`}
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={10}
        hint={recipient && t`Sent to ${recipient}. It lasts 5 minutes.`}
        trailing={
          <SendButton seconds={seconds} busy={send.isPending} onClick={() => send.mutate(typed)} />
        }
        rules={{ required: t`Enter the code that we sent.` }}
      />
      {isSandbox && recipient && <InboxButton channel="email" recipient={recipient} />}
    </ValidatedForm>
  );
}
