import type { ReactNode } from "react";
import styles from "./flip-card.module.css";
import { PokerCard } from "./poker-card.tsx";

/** Face down until it is given its card, and then it turns over. As wide as it is styled. */
export function FlipCard({ card }: { card: string | undefined }): ReactNode {
  return (
    <span className={styles.card} data-face-up={card !== undefined}>
      {card && <PokerCard card={card} />}
    </span>
  );
}
