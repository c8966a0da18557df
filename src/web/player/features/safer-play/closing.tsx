import { Trans, useLingui } from "@lingui/react/macro";
import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { navigate } from "wouter/use-browser-location";
import { CENTAVO, pesos } from "#maths/money";
import { leaveAsVisitor } from "#player/session/log-out.ts";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { Button } from "#player/ui/button.tsx";
import { Checkbox } from "#player/ui/field.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./safer-play.module.css";
import { closeAccount } from "./use-safeguards.ts";

export function Closing(): ReactNode {
  const { t } = useLingui();
  const cash = pesos(useWallet().data?.cash ?? "0");
  const balance = useFormat().money(cash);
  const [isSure, setSure] = useState(false);
  const leavesBalance = cash >= CENTAVO;
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => closeAccount({ leavesBalance }),
    onSuccess() {
      if (leavesBalance) navigate("/m/withdraw");
      else leaveAsVisitor();
      toast.info(t`Your account is closed`, toast.SHORT);
    },
  });
  return (
    <>
      <ul className={styles.points}>
        <li>
          {leavesBalance
            ? t`You can log in only to withdraw your ${balance}, with no minimum and no fee.`
            : t`You are signed out everywhere, and can no longer log in.`}
        </li>
        <li>{t`Claim any rewards and rebates first. They cannot be claimed while it is closed.`}</li>
        <li>{t`Customer service can reopen it. If you want to be kept from playing, self-exclude first.`}</li>
        <li>{t`We keep the records of your identity, payments and bets.`}</li>
      </ul>

      <Checkbox checked={isSure} onChange={({ target }) => setSure(target.checked)}>
        {leavesBalance ? t`Close it now, and withdraw ${balance} next.` : t`I want to close it.`}
      </Checkbox>
      <RefusalNote error={error} />
      <Button variant="danger" wide busy={isPending} disabled={!isSure} onClick={() => mutate()}>
        <Trans>Close my account</Trans>
      </Button>
    </>
  );
}
