import { useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { HeartHandshake } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { pesos } from "#maths/money";
import { useFormat } from "../session/use-format.ts";
import { walletQuery } from "../session/use-member.ts";
import { useSeatedChips } from "../session/use-own-seats.ts";
import { sittingQuery } from "../session/use-sitting.ts";
import { Balance } from "./balance.tsx";
import { BalanceLabel } from "./balance-label.tsx";
import { IconLink } from "./button.tsx";
import styles from "./play-figures.module.css";
import { showDuration } from "./show-duration.ts";
import { useNow } from "./use-now.ts";

interface PlayFiguresProps {
  askEvery?: number;
  atTable?: bigint;
}

/** The balance, time played and net result, as the server counts them. */
export function PlayFigures({ askEvery, atTable }: PlayFiguresProps): ReactNode {
  const { t } = useLingui();
  const chips = useSeatedChips(atTable);
  const { signedMoney } = useFormat();
  const balance = useQuery({ ...walletQuery, refetchInterval: askEvery }).data?.sumBalance;
  const {
    data: sitting,
    dataUpdatedAt,
    refetch,
  } = useQuery({ ...sittingQuery, refetchInterval: askEvery ?? sittingQuery.refetchInterval });
  const now = useNow(1_000);
  useEffect(() => {
    if (balance) void refetch();
  }, [balance, refetch]);

  const isSitting = sitting !== undefined && (sitting.seconds > 0 || Number(sitting.net) !== 0);
  const seconds = isSitting ? sitting.seconds + Math.max(0, now - dataUpdatedAt) / 1_000 : 0;
  return (
    <div className={styles.figures}>
      <dl>
        <div>
          <dt>
            <BalanceLabel />
          </dt>
          <dd>
            <Balance amount={balance} className="accent" />
          </dd>
        </div>
        <div>
          <dt>{t`Time played`}</dt>
          <dd>{showDuration(seconds)}</dd>
        </div>
        <div>
          <dt>{t`Net result`}</dt>
          <dd>{signedMoney(sitting ? pesos(sitting.net) + chips : 0n)}</dd>
        </div>
      </dl>
      <IconLink label={t`Safer play`} href="/m/saferPlay">
        <HeartHandshake size={22} />
      </IconLink>
    </div>
  );
}
