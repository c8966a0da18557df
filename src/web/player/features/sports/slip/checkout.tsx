import { Plural, useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { askToLogIn } from "#player/session/login-prompt.ts";
import { useSession } from "#player/session/session-store.ts";
import { useFormat } from "#player/session/use-format.ts";
import { Button } from "#player/ui/button.tsx";
import { RefusalNote } from "#player/ui/refusal-link.tsx";
import styles from "./slip.module.css";
import type { Placing } from "./use-placing.ts";
import type { Slip } from "./use-slip.ts";

export interface SlipProps {
  slip: Slip;
  placing: Placing;
}

export function Checkout({ slip, placing }: SlipProps): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  return (
    <div className={styles.checkout}>
      <dl>
        <div>
          <dt>{t`Total stake`}</dt>
          <dd>{money(slip.totalStake)}</dd>
        </div>
        <div>
          <dt>{t`Can pay`}</dt>
          <dd className="accent">{money(slip.possiblePayout)}</dd>
        </div>
      </dl>
      {slip.hasNewOdds ? (
        <p role="status">{t`The odds have changed. Accept them to go on.`}</p>
      ) : (
        <RefusalNote error={placing.refusal} />
      )}
      {placing.isChecking && <p role="status">{t`Checking… You will not be charged twice.`}</p>}
      <NextStep slip={slip} placing={placing} />
    </div>
  );
}

function NextStep({ slip, placing }: SlipProps): ReactNode {
  const { t } = useLingui();
  const isMember = useSession() !== null;
  const count = Math.max(1, slip.orders.length);

  function accept(): void {
    placing.forgetRefusal();
    slip.acceptOdds();
  }

  if (!isMember) return <Button onClick={() => void askToLogIn()}>{t`Log in to bet`}</Button>;
  if (slip.hasNewOdds && !placing.isPlacing) {
    return <Button variant="outline" onClick={accept}>{t`Accept the new odds`}</Button>;
  }
  return (
    <Button
      busy={placing.isPlacing}
      disabled={slip.orders.length === 0}
      onClick={() => placing.place(slip.orders)}
    >
      <Plural value={count} one="Place bet" other="Place # bets" />
    </Button>
  );
}
