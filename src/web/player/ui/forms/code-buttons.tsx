import { Trans, useLingui } from "@lingui/react/macro";
import { MessageSquareText } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useFormContext } from "react-hook-form";
import { Button } from "#player/ui/button.tsx";
import { Dialog } from "#player/ui/dialog.tsx";
import { SandboxMessages } from "#player/ui/sandbox-messages.tsx";
import type { Values } from "./form.tsx";
import styles from "./forms.module.css";
import type { SmsStep } from "./sms-step.ts";

const TICK = 500;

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
