import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import type { Member } from "#player/session/use-member.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { NewPasswordFields, OldPasswordField } from "#player/ui/forms/password-fields.tsx";
import { PauseNote } from "#player/ui/forms/pause-note.tsx";
import { savePassword, savePasswordBySms } from "#player/ui/forms/save-password.ts";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { readSmsStep } from "#player/ui/forms/sms-step.ts";
import { useEditor } from "#player/ui/sheet.tsx";
import styles from "../account.module.css";

export function LoginPassword({ member }: { member: Member }): ReactNode {
  const { t } = useLingui();
  const { open } = useEditor();
  const { hasPassword, mobileNum } = member;
  const [isBySms, setBySms] = useState(
    () => !hasPassword || readSmsStep("reset")?.recipient === mobileNum,
  );

  if (isBySms && !mobileNum) {
    return (
      <>
        <p
          className={styles.note}
        >{t`Setting a password needs an SMS check, so add a number first.`}</p>
        <Button wide onClick={() => open("mobile")}>{t`Add a number`}</Button>
      </>
    );
  }
  return (
    <>
      <PasswordForm key={String(isBySms)} member={member} isBySms={isBySms} />
      {hasPassword && mobileNum && (
        <Button variant="quiet" onClick={() => setBySms(!isBySms)}>
          {isBySms ? t`Use my old password` : t`Forgot it? Reset by SMS`}
        </Button>
      )}
    </>
  );
}

function PasswordForm({ member, isBySms }: { member: Member; isBySms: boolean }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const { finish } = useEditor();
  const form = useForm<Values>({ defaultValues: { mobileNum: member.mobileNum ?? "" } });

  async function submit(values: Values): Promise<void> {
    await (isBySms ? savePasswordBySms(status, values) : savePassword(values));
    finish();
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save new password`}>
      <p className={styles.note}>
        <Trans>Your other devices will be signed out.</Trans>
      </p>
      {isBySms && <MobileField readOnly />}
      {isBySms ? <CodeField purpose="reset" /> : <OldPasswordField />}
      <NewPasswordFields replacing />
      {member.hasPassword && <PauseNote />}
    </ValidatedForm>
  );
}
