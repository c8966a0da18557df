import { useLingui } from "@lingui/react/macro";
import type { ReactNode } from "react";
import { useFormat } from "#player/session/use-format.ts";
import styles from "./promotions.module.css";
import { useRewards } from "./use-rewards.ts";

export function FreeSpins(): ReactNode {
  const { t } = useLingui();
  const { money } = useFormat();
  const bonus = useRewards("current").data?.find(
    ({ spinsLeft, isQueued, terms }) =>
      spinsLeft > 0 && !isQueued && location.pathname === `/m/play/${terms?.gameId}`,
  );
  if (!bonus?.terms) return null;
  const [count, stake] = [bonus.spinsLeft, money(bonus.terms.amount)];
  return <p className={styles.freeSpins}>{t`Spins at ${stake} are free: ${count} left`}</p>;
}
