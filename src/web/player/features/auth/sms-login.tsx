import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { setSession } from "#player/session/session-store.ts";
import { useStatus } from "#player/session/use-status.ts";
import { Checkbox } from "#player/ui/field.tsx";
import { ValidatedForm, type Values } from "#player/ui/forms/form.tsx";
import { CodeField, MobileField } from "#player/ui/forms/sms-fields.tsx";
import { endSmsStep, proofOf, readSmsStep } from "#player/ui/forms/sms-step.ts";
import { logIn } from "./log-in.ts";
import { readRemembered, saveRemembered } from "./remembered.ts";

export function SmsLogin(): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const [{ mobileNum: known }] = useState(readRemembered);
  const form = useForm<Values>({
    defaultValues: { mobileNum: known ?? "", ...readSmsStep("login")?.draft },
  });
  const [remember, setRemember] = useState(Boolean(known));

  async function submit(values: Values): Promise<void> {
    const proof = await proofOf(status, "login", values);
    const type = proof.firebaseIdToken ? "firebase" : "sms";
    const session = await logIn({ ...proof, type, firebaseChannel: "sms" });
    endSmsStep("login");
    saveRemembered({ mobileNum: remember ? values.mobileNum : undefined });
    setSession(session);
  }

  return (
    <ValidatedForm form={form} submit={submit} submitLabel={t`Login`}>
      <MobileField />
      <CodeField purpose="login" />
      <Checkbox checked={remember} onChange={(event) => setRemember(event.target.checked)}>
        <Trans>Remember my number</Trans>
      </Checkbox>
    </ValidatedForm>
  );
}
