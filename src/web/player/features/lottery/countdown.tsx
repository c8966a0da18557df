import type { ReactNode } from "react";
import { showDuration } from "#player/ui/show-duration.ts";
import { useNow } from "#player/ui/use-now.ts";
import styles from "./lottery.module.css";
import type { Game } from "./use-lottery.ts";

/** Until sales close, by the server's clock. */
export function Countdown({ game: { closesAt, clockLead } }: { game: Game }): ReactNode {
  const now = useNow(1_000);
  const seconds = Math.max(0, Math.floor((Date.parse(closesAt) - now - clockLead) / 1_000));
  return (
    <span role="timer" className={styles.countdown}>
      {showDuration(seconds).replace(/^00:/, "")}
    </span>
  );
}
