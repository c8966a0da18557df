import { Trans, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import type { PlayCheck, Sign } from "#contract/harm";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { Card, Fact, Facts, Stack } from "#player/ui/layout.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import styles from "./safer-play.module.css";
import { useChange } from "./use-change.ts";
import { markPlayCheckSeen } from "./use-play-check.ts";
import { setLimit } from "./use-safeguards.ts";

export function PlayCheckCard(check: PlayCheck): ReactNode {
  const { t } = useLingui();
  const { money, signedMoney } = useFormat();
  const { signs, week } = check;
  return (
    <Card featured title={t`Your recent play`}>
      <Stack>
        <ul className={styles.points}>
          {signs.map((sign) => (
            <SignLine key={sign.kind} {...sign} />
          ))}
        </ul>
        <Facts>
          <Fact label={t`Deposited in 7 days`}>{money(week.deposits)}</Fact>
          <Fact label={t`Net result in 7 days`}>{signedMoney(week.net)}</Fact>
          <Fact label={t`Days played`}>{week.daysPlayed}</Fact>
        </Facts>
        <p className={styles.note}>
          <Trans>
            This can be a sign that play is getting hard to control, so we have paused your offers.
          </Trans>
        </p>
        <Answers {...check} />
      </Stack>
    </Card>
  );
}

function SignLine({ kind, count, amount }: Sign): ReactNode {
  const { t } = useLingui();
  const total = useFormat().money(amount);
  const texts: Record<Sign["kind"], string> = {
    chasing: t`You deposited again after losing ${count} times in a day, ${total} in all.`,
    rising: t`You stake ${total} a day, ${count} times as much as before.`,
    nights: t`Nights in a week on which you played for hours: ${count}.`,
    failed_deposits: t`${count} of your deposits failed in a day.`,
    cancelled_withdrawals: t`Withdrawals that you cancelled in a week: ${count}.`,
  };
  return <li>{texts[kind]}</li>;
}

async function answer(amount: string | null): Promise<void> {
  if (amount) await setLimit({ kind: "deposit", period: "week", amount });
  await markPlayCheckSeen();
}

function Answers({ suggestedLimit, isSeen, week }: PlayCheck): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const { mutate, isPending, error } = useChange(answer);
  const limit = money(suggestedLimit ?? week.weeklyDepositLimit ?? 0n);
  return (
    <>
      <RefusalNote error={error} />
      {suggestedLimit ? (
        <Button wide disabled={isPending} onClick={() => mutate(suggestedLimit)}>
          {t`Limit deposits to ${limit} a week`}
        </Button>
      ) : (
        <p role="status">{t`Your deposits are limited to ${limit} a week.`}</p>
      )}
      {!isSeen && (
        <Button wide variant="outline" disabled={isPending} onClick={() => mutate(null)}>
          {t`I have seen this`}
        </Button>
      )}
    </>
  );
}
