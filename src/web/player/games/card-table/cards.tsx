import type { ReactNode } from "react";
import { PokerCard } from "../pieces/poker-card.tsx";
import styles from "./hands.module.css";

export function Cards({ cards, isLarge }: { cards: string[]; isLarge?: boolean }): ReactNode {
  return (
    <span className={styles.cards} data-large={isLarge}>
      {cards.map((card) => (
        <PokerCard key={card} card={card} />
      ))}
    </span>
  );
}
