import { useLingui } from "@lingui/react/macro";
import { RadioTower } from "lucide-react";
import type { ReactNode } from "react";
import type { Beacon } from "#contract/fairness";
import styles from "./beacon-wait.module.css";

/** A beacon round that is this far overdue is no longer just on its way, in milliseconds. */
export const LATE_AFTER = 3_000;

/** The seconds between the close of bets and the public randomness that decides them. */
export function BeaconWait({ beacon, now }: { beacon: Beacon; now: number }): ReactNode {
  const { t } = useLingui();
  const left = Date.parse(beacon.dueAt) - now;
  const isLate = left < -LATE_AFTER;
  const { round } = beacon;
  return (
    <div className={styles.wait} data-testid="beacon-wait">
      <span className={styles.orb} aria-hidden>
        {left > 0 ? <b>{Math.ceil(left / 1_000)}</b> : <RadioTower size={28} />}
      </span>
      <div role="status">
        <strong>{isLate ? t`The public draw is late` : t`No more bets`}</strong>
        <span>
          {isLate
            ? t`Bets are safe. This round ends as soon as it arrives.`
            : t`Nobody knows the result yet, not even us.`}
        </span>
        <small>
          {beacon.chain === "sandbox" ? t`Sandbox beacon, round ${round}` : t`drand round ${round}`}
        </small>
      </div>
    </div>
  );
}
