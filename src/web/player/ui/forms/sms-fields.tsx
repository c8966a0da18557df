import { Trans, useLingui } from "@lingui/react/macro";
import { MessageSquareText, Smartphone } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useFormContext } from "react-hook-form";
import { useStatus } from "#player/session/use-status.ts";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { SandboxMessages } from "#player/ui/sandbox-messages.tsx";
import { toast } from "#player/ui/toast-store.ts";
import { errorMessage } from "#shared/i18n.ts";
import { failureOf, Input, type Values } from "./form.tsx";
import styles from "./forms.module.css";
import {
  type Channel,
  channelsOf,
  type Purpose,
  readSmsStep,
  type SmsStep,
  startSmsStep,
} from "./sms-step.ts";

const TICK = 500;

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

export function useSecondsLeft(step: Pick<SmsStep, "sentAt" | "secondsLeft"> | undefined): number {
  const [, setTick] = useState(0);
  const elapsed = step ? (Date.now() - step.sentAt) / 1000 : 0;
  const left = Math.max(0, Math.ceil((step?.secondsLeft ?? 0) - elapsed));
  const isCounting = left > 0;
  useEffect(() => {
    const timer = isCounting ? setInterval(() => setTick(Date.now()), TICK) : undefined;
    return () => clearInterval(timer);
  }, [isCounting]);
  return left;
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

export function SendButton({
  seconds,
  ...rest
}: {
  seconds: number;
  busy: boolean;
  onClick(): void;
}): ReactNode {
  const { t } = useLingui();
  return (
    <Button
      variant="outline"
      size="small"
      className={styles.inField}
      disabled={seconds > 0}
      {...rest}
    >
      {seconds > 0 ? t`${seconds} s` : t`Send code`}
    </Button>
  );
}

export function InboxButton({
  channel,
  recipient,
}: {
  channel: "sms" | "email";
  recipient: string;
}): ReactNode {
  const { t } = useLingui();
  const form = useFormContext<Values>();
  const [isOpen, setOpen] = useState(false);

  function fillIn(code: string): void {
    form.setValue("verificationCode", code, { shouldValidate: true });
    setOpen(false);
  }

  return (
    <>
      <button type="button" className={styles.link} onClick={() => setOpen(true)}>
        <MessageSquareText size={18} />
        <Trans>Open the sandbox inbox</Trans>
      </button>
      {isOpen && (
        <Dialog title={t`Sandbox inbox`} placement="bottom" onClose={() => setOpen(false)}>
          <SandboxMessages channel={channel} to={recipient} onPickCode={fillIn} />
        </Dialog>
      )}
    </>
  );
}
