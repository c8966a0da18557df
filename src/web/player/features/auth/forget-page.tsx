import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { navigate } from "wouter/use-browser-location";
import { currentSession } from "#player/session/session-store.ts";
import { useStatus } from "#player/session/use-status.ts";
import { ButtonLink } from "#player/ui/button.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { NewPasswordFields } from "#player/ui/forms/password-fields.tsx";
import { PauseNote } from "#player/ui/forms/pause-note.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { channelsOf, endSmsStep, proofOf, readSmsStep } from "#player/ui/forms/sms-step.ts";
import { SiteLink } from "#player/ui/site-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./auth.module.css";
import { Entrance } from "./entrance.tsx";
import { endOwnSession, resetPassword } from "./log-in.ts";
import { saveRemembered } from "./remembered.ts";

export function ForgetPage(): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const form = useForm<Values>({ defaultValues: readSmsStep("reset")?.draft });

  async function submit(values: Values): Promise<void> {
    const { newPassword = "", confirmNewPassword = "" } = values;
    const body = { ...(await proofOf(status, "reset", values)), newPassword, confirmNewPassword };
    const { userName } = await resetPassword(body);
    endSmsStep("reset");
    saveRemembered({ username: undefined });
    if (currentSession()) await endOwnSession();
    toast.success(t`Password saved. Log in as ${userName}, or with your number.`, toast.SHORT);
    navigate(`/m/login${location.search}`, { replace: true });
  }

  if (channelsOf(status).length === 0) {
    return (
      <Entrance lead={t`Customer service will help you back into your account.`}>
        <ButtonLink href="/m/recover" size="large" wide>
          <Trans>Contact customer service</Trans>
        </ButtonLink>
      </Entrance>
    );
  }
  return (
    <Entrance lead={t`We will text you a code. Your other devices will be signed out.`}>
      <ValidatedForm form={form} submit={submit} submitLabel={t`Save new password`}>
        <MobileField />
        <CodeField purpose="reset" />
        <NewPasswordFields replacing />
        <PauseNote />
      </ValidatedForm>
      <SiteLink className={styles.link} href="/m/recover">
        <Trans>I no longer have this number</Trans>
      </SiteLink>
    </Entrance>
  );
}
