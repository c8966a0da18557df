import { type ReactNode, useEffect, useState } from "react";
import { showDuration } from "#player/session/use-sitting.ts";
import styles from "./lottery.module.css";
import type { Game } from "./use-lottery.ts";

/** Until sales close, by the server's clock. */
export function Countdown({ game: { closesAt, clockLead } }: { game: Game }): ReactNode {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1_000);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((Date.parse(closesAt) - Date.now() - clockLead) / 1_000));
  return (
    <span role="timer" className={styles.countdown}>
      {showDuration(seconds).replace(/^00:/, "")}
    </span>
  );
}
