import { useLingui } from "@lingui/react/macro";
import { useQuery } from "@tanstack/react-query";
import { HeartHandshake } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useFormat } from "#player/session/use-format.ts";
import { useWallet } from "#player/session/use-member.ts";
import { showDuration, sittingQuery } from "#player/session/use-sitting.ts";
import { Balance } from "#player/ui/balance.tsx";
import { IconLink } from "#player/ui/button.tsx";
import styles from "./game.module.css";

export function Figures(): ReactNode {
  const { t } = useLingui();
  const { signedMoney } = useFormat();
  const balance = useWallet().data?.sumBalance;
  const { data: sitting, dataUpdatedAt, refetch } = useQuery(sittingQuery);
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1_000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (balance) void refetch();
  }, [balance, refetch]);

  const isSitting = sitting !== undefined && (sitting.seconds > 0 || Number(sitting.net) !== 0);
  const seconds = isSitting ? sitting.seconds + Math.max(0, now - dataUpdatedAt) / 1_000 : 0;
  return (
    <div className={styles.figures}>
      <dl>
        <div>
          <dt>{t`Balance`}</dt>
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
          <dd>{signedMoney(sitting?.net ?? 0n)}</dd>
        </div>
      </dl>
      <IconLink label={t`Safer play`} href="/m/saferPlay">
        <HeartHandshake size={22} />
      </IconLink>
    </div>
  );
}
