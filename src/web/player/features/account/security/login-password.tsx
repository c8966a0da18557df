import { Trans, useLingui } from "@lingui/react/macro";
import { LockKeyhole } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import type { changePassword, setPasswordByPhone } from "#contract/passwords";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { AccountForm, Input, type Values } from "#player/ui/forms/form.tsx";
import { NewPasswordFields } from "#player/ui/forms/new-password-fields.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { endSmsStep, proofOf, readSmsStep } from "#player/ui/forms/sms-step.ts";
import { useEditor } from "#player/ui/sheet.tsx";
import { api } from "#shared/api.ts";
import styles from "../account.module.css";
import type { Member } from "../use-account.ts";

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
    const { oldPassword, newPassword = "", confirmNewPassword = "" } = values;
    const change = { newPassword, confirmNewPassword };
    if (isBySms) {
      const body = { ...change, ...(await proofOf(status, "reset", values)) };
      await api<typeof setPasswordByPhone>("PUT /wps/member/password/phone", {
        body,
        encrypted: true,
      });
      endSmsStep("reset");
    } else {
      const body = { ...change, oldPassword };
      await api<typeof changePassword>("PUT /wps/member/password", { body, encrypted: true });
    }
    finish();
  }

  return (
    <AccountForm form={form} submit={submit} submitLabel={t`Save new password`}>
      <p className={styles.note}>
        <Trans>Your other devices will be signed out.</Trans>
      </p>
      {isBySms && <MobileField readOnly />}
      {isBySms ? (
        <CodeField purpose="reset" />
      ) : (
        <Input
          secret
          required
          name="oldPassword"
          leading={<LockKeyhole size={20} />}
          label={t`Old password`}
          autoComplete="current-password"
          maxLength={128}
          rules={{ required: t`Please enter your password.` }}
        />
      )}
      <NewPasswordFields replacing />
    </AccountForm>
  );
}
