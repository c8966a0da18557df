import { useLingui } from "@lingui/react/macro";
import { Club, Diamond, Heart, Spade } from "lucide-react";
import type { ReactNode } from "react";
import styles from "./outcomes.module.css";

const BLACK = "#17112b";
const RED = "#c4102e";

/** A card such as "TH", face up, as wide as its parent. A narrow one is only its corner, for small sizes. */
export function PokerCard({ card, isNarrow }: { card: string; isNarrow?: boolean }): ReactNode {
  const { t } = useLingui();
  const rank = card.charAt(0).replace("T", "10");
  const suits = {
    C: { Suit: Club, ink: BLACK, name: t`${rank} of clubs` },
    D: { Suit: Diamond, ink: RED, name: t`${rank} of diamonds` },
    H: { Suit: Heart, ink: RED, name: t`${rank} of hearts` },
    S: { Suit: Spade, ink: BLACK, name: t`${rank} of spades` },
  };
  const { Suit, ink, name } = suits[card.charAt(1) as keyof typeof suits];
  if (isNarrow) {
    return (
      <svg className={styles.card} viewBox="0 0 42 66" role="img" aria-label={name} color={ink}>
        <rect width={42} height={66} rx={7} fill="#fffdf6" />
        <text x={21} y={29} fill={ink} fontSize={31} fontWeight={800} textAnchor="middle">
          {rank}
        </text>
        <Suit x={8} y={35} size={26} fill={ink} />
      </svg>
    );
  }
  return (
    <svg className={styles.card} viewBox="0 0 70 100" role="img" aria-label={name} color={ink}>
      <rect width={70} height={100} rx={8} fill="#fffdf6" />
      <text x={7} y={28} fill={ink} fontSize={29} fontWeight={800}>
        {rank}
      </text>
      <Suit x={7} y={33} size={16} fill={ink} />
      <Suit x={23} y={52} size={42} fill={ink} />
    </svg>
  );
}
