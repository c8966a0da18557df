import { Trans, useLingui } from "@lingui/react/macro";
import { type ReactNode, useState } from "react";
import type { Reward } from "#contract/promotions";
import { pesos } from "#maths/money";
import { followsDeposit } from "#maths/offers/kinds";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { Button, ButtonLink } from "#player/ui/button.tsx";
import { confirmDialog } from "#player/ui/confirm-store.ts";
import { Dialog } from "#player/ui/dialog.tsx";
import { Card, Stack } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import { toast } from "#player/ui/toast-store.ts";
import styles from "./promotions.module.css";
import { StatusTag, TermsList } from "./terms.tsx";
import { useClaim, useForfeit } from "./use-reward-actions.ts";
import { isRunning } from "./use-rewards.ts";

const CURRENT = ["joined", "applying", "process", "issued"];

export function RewardCard({ reward }: { reward: Reward }): ReactNode {
  const { t } = useLingui();
  const { money, dateTime } = useFormat();
  const { title: name, status } = reward;
  const titles = {
    promotion: name,
    vip: t`Reached ${name}`,
    rebate: t`Rebate`,
    referral: t`You invited ${name}`,
  };
  const isCurrent = CURRENT.includes(status);
  const end = isCurrent && reward.expiresAt && dateTime(reward.expiresAt);
  const bonusLeft = useWallet().data?.bonus ?? "0";
  const worth = status === "issued" || status === "claimed" ? reward.payable : reward.amount;
  const shownAmount = isRunning(reward) ? bonusLeft : worth;
  return (
    <Card aria-label={titles[reward.source]} className={styles.reward}>
      <div className={styles.between}>
        <h2>{titles[reward.source]}</h2>
        <StatusTag status={status} />
      </div>
      {pesos(shownAmount) > 0n && <strong className={styles.amount}>{money(shownAmount)}</strong>}
      <Progress reward={reward} />
      <small className="muted">{end ? t`Until ${end}` : dateTime(reward.createdAt)}</small>
      {isCurrent && <Actions reward={reward} />}
    </Card>
  );
}

function Progress({ reward }: { reward: Reward }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { status, ending, note, spinsLeft, turnoverRequired, turnoverLeft } = reward;
  const endings = {
    expired: t`Its time ran out.`,
    forfeited: t`You gave it up.`,
    switched: t`You chose another offer.`,
    lost: t`The bonus money was played out.`,
    not_earned: t`Its conditions were not met.`,
    on_break: t`It ended when your break began.`,
    paused: t`Promotions are paused for your account.`,
  };
  if (ending) return <p>{endings[ending]}</p>;
  if (status === "rejected") return <p>{t`Our staff said: ${note}`}</p>;
  if (status === "applying") return <p>{t`Our staff are looking at it.`}</p>;
  if (status !== "process") return null;
  if (reward.isQueued) return <p>{t`It starts when the bonus before it has ended.`}</p>;

  const left = money(turnoverLeft);
  return (
    <>
      {spinsLeft > 0 && <p>{t`Free spins left: ${spinsLeft}`}</p>}
      {pesos(turnoverRequired) > 0n && (
        <label className={styles.progress}>
          {t`Turnover left: ${left}`}
          <progress
            max={turnoverRequired}
            value={Number(turnoverRequired) - Number(turnoverLeft)}
          />
        </label>
      )}
    </>
  );
}

function Actions({ reward }: { reward: Reward }): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const [areTermsOpen, setTermsOpen] = useState(false);
  const { terms, status } = reward;
  const claim = useClaim(reward.id);
  const forfeit = useForfeit(reward.id);

  function tellClaimed({ payable }: Reward): void {
    const amount = money(payable);
    toast.success(t`${amount} is now cash`);
  }

  async function giveUp(): Promise<void> {
    const question = {
      title: t`Give up this reward?`,
      message: isRunning(reward)
        ? t`Its bonus money goes, with what that money has won. Your cash stays.`
        : t`You will not get it. Your balance stays as it is.`,
      confirmLabel: t`Give it up`,
    };
    if (await confirmDialog(question)) forfeit.mutate();
  }

  return (
    <>
      <RefusalNote error={claim.error ?? forfeit.error} />
      <div className={styles.actions}>
        {status === "issued" && (
          <Button
            size="small"
            busy={claim.isPending}
            onClick={() => claim.mutate(undefined, { onSuccess: tellClaimed })}
          >
            <Trans>Claim</Trans>
          </Button>
        )}
        <NextStep reward={reward} />
        {terms && (
          <Button size="small" variant="quiet" onClick={() => setTermsOpen(true)}>
            <Trans>Terms</Trans>
          </Button>
        )}
        {terms && status !== "issued" && (
          <Button size="small" variant="quiet" busy={forfeit.isPending} onClick={giveUp}>
            <Trans>Give up</Trans>
          </Button>
        )}
      </div>
      {terms && areTermsOpen && (
        <Dialog title={reward.title} placement="bottom" onClose={() => setTermsOpen(false)}>
          <Stack tabIndex={0}>
            <TermsList terms={terms} />
          </Stack>
        </Dialog>
      )}
    </>
  );
}

function NextStep({
  reward: { status, terms, spinsLeft, isQueued },
}: {
  reward: Reward;
}): ReactNode {
  if (terms && status === "joined" && followsDeposit(terms)) {
    return (
      <ButtonLink size="small" href="/m/voucherCenter">
        <Trans>Deposit</Trans>
      </ButtonLink>
    );
  }
  if (!terms || spinsLeft === 0 || isQueued) return null;
  return (
    <ButtonLink size="small" href={`/m/play/${terms.gameId}?stake=${terms.amount}`}>
      <Trans>Spin</Trans>
    </ButtonLink>
  );
}
