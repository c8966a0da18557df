import { Trans, useLingui } from "@lingui/react/macro";
import { Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFormContext } from "react-hook-form";
import { useStatus } from "#player/session/use-status.ts";
import { toast } from "#player/ui/toast-store.ts";
import { errorMessage } from "#shared/i18n.ts";
import { InboxButton, SendButton, useSecondsLeft } from "./code-buttons.tsx";
import { failureOf, Input, type Values } from "./form.tsx";
import styles from "./forms.module.css";
import { type Channel, channelsOf, type Purpose, readSmsStep, startSmsStep } from "./sms-step.ts";

export function MobileField({
  required = true,
  readOnly,
}: {
  required?: boolean;
  readOnly?: boolean;
}): ReactNode {
  const { t } = useLingui();
  const [dialingCode] = useStatus().info.register.dialingCodes;
  const isPlausible = (typed: string): boolean => (typed.match(/\p{Nd}/gu)?.length ?? 0) >= 7;
  const validate = (typed = ""): string | true =>
    (!required && typed.trim() === "") ||
    isPlausible(typed) ||
    t`Please enter a valid mobile number.`;
  return (
    <Input
      name="mobileNum"
      label={t`Mobile number`}
      type="tel"
      autoComplete="tel"
      maxLength={20}
      placeholder={dialingCode === "63" ? "0917 123 4567" : `+${dialingCode}`}
      leading={<Smartphone size={20} />}
      required={required}
      readOnly={readOnly}
      rules={{ validate }}
      keepsValue={readOnly}
    />
  );
}

export function CodeField({ purpose }: { purpose: Purpose }): ReactNode {
  const { t } = useLingui();
  const status = useStatus();
  const form = useFormContext<Values>();
  const [step, setStep] = useState(() => readSmsStep(purpose));
  const [isSending, setSending] = useState(false);
  const [firstChannel = "site", otherChannel] = channelsOf(status);
  const isSameNumber = step?.draft.mobileNum === form.watch("mobileNum");
  const sent = isSameNumber ? step : undefined;
  const seconds = useSecondsLeft(sent);
  const recipient = sent?.recipient;

  async function send(channel: Channel): Promise<void> {
    if (!(await form.trigger("mobileNum", { shouldFocus: true }))) return;
    const hideLoading = toast.loading(t`Sending…`);
    setSending(true);
    try {
      setStep(await startSmsStep(status, purpose, channel, form.getValues()));
      toast.success(t`Code sent`);
      form.clearErrors("verificationCode");
      form.setFocus("verificationCode");
    } catch (error) {
      hideLoading();
      const field = failureOf(error)?.field === "mobileNum" ? "mobileNum" : "verificationCode";
      form.setError(field, { message: errorMessage(error) }, { shouldFocus: true });
    }
    setSending(false);
  }

  const sendButton = (
    <SendButton seconds={seconds} busy={isSending} onClick={() => send(firstChannel)} />
  );
  const { sms, identity } = status.info.services;
  const isSandbox = sms === "sandbox" && (sent?.channel !== "firebase" || identity === "sandbox");

  return (
    <div>
      <Input
        name="verificationCode"
        label={t`SMS code`}
        inputMode="numeric"
        autoComplete="one-time-code"
        maxLength={10}
        required
        hint={recipient && t`Sent to ${recipient}. It lasts 5 minutes.`}
        trailing={sendButton}
        rules={{ required: t`Enter the code that we sent.` }}
      />
      <div className={styles.row}>
        {isSandbox && recipient && <InboxButton channel="sms" recipient={recipient} />}
        {otherChannel && sent && seconds === 0 && (
          <button
            type="button"
            className={styles.link}
            disabled={isSending}
            onClick={() => send(otherChannel)}
          >
            <Trans>No code? Send it through Firebase</Trans>
          </button>
        )}
      </div>
    </div>
  );
}
