import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { PAYMENT_PASSWORD_PATTERN } from "#maths/account-rules";
import type { Member } from "#player/session/use-member.ts";
import { Button } from "#player/ui/button.tsx";
import { Input, ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { PauseNote } from "#player/ui/forms/pause-note.tsx";
import { readSmsStep } from "#player/ui/forms/sms-step.ts";
import { useEditor } from "#player/ui/sheet.tsx";
import styles from "../account.module.css";
import { AskSupport } from "../ask-support.tsx";
import { OwnerCheck, type WithGrant } from "../owner-check.tsx";
import { savePaymentPassword } from "./use-security.ts";

export function PaymentPassword({ member, isSet }: { member: Member; isSet: boolean }): ReactNode {
  const { t } = useLingui();
  const [isForgotten, setForgotten] = useState(() => readSmsStep("security") !== undefined);
  const checked = (
    <OwnerCheck member={member} smsOnly={isSet}>
      {(withGrant) => <PaymentForm withGrant={withGrant} isSet={isSet} />}
    </OwnerCheck>
  );
  if (!isSet) return checked;

  const reset = member.mobileNum ? (
    checked
  ) : (
    <AskSupport>{t`Without a verified number, only customer service can reset it.`}</AskSupport>
  );
  return (
    <>
      {isForgotten ? reset : <PaymentForm isSet />}
      <Button variant="quiet" onClick={() => setForgotten(!isForgotten)}>
        {isForgotten ? t`Use my old password` : t`Forgot it? Reset by SMS`}
      </Button>
    </>
  );
}

/** Without a grant, it asks for the old payment password. */
function PaymentForm({ withGrant, isSet }: { withGrant?: WithGrant; isSet: boolean }): ReactNode {
  const { t } = useLingui();
  const { finish } = useEditor();
  const form = useForm<Values>();
  const digits = {
    secret: true,
    required: true,
    inputMode: "numeric",
    autoComplete: "off",
  } as const;

  async function submit({
    oldPassword,
    newPassword = "",
    confirmNewPassword = "",
  }: Values): Promise<void> {
    const save = (grant?: string): Promise<null> =>
      savePaymentPassword({ oldPassword, newPassword, confirmNewPassword, grant });
    await (withGrant ? withGrant(save) : save());
    finish();
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Save`}>
      <p className={styles.note}>
        <Trans>Choose 6 digits that you use nowhere else.</Trans>
      </p>
      {!withGrant && (
        <Input
          {...digits}
          name="oldPassword"
          label={t`Old payment password`}
          rules={{ required: t`Please enter your password.` }}
        />
      )}
      <Input
        {...digits}
        name="newPassword"
        label={t`New payment password`}
        rules={{
          deps: form.formState.isSubmitted ? "confirmNewPassword" : undefined,
          validate: (typed) =>
            PAYMENT_PASSWORD_PATTERN.test(typed) || t`A payment password has 6 digits.`,
        }}
      />
      <Input
        {...digits}
        name="confirmNewPassword"
        label={t`Confirm new password`}
        rules={{
          validate: (typed, { newPassword }) =>
            typed === newPassword || t`The two passwords do not match.`,
        }}
      />
      {isSet && <PauseNote />}
    </ValidatedForm>
  );
}
